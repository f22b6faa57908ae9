"""Splits a posted JSON list into its messages, keeping the exact bytes of each."""

import json
import re

from starlette.exceptions import HTTPException

from leadline.limits import BATCH_SIZE, MESSAGE_BYTES

_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?[ \t\r\n]*\[[ \t\r\n]*")
_COMMA = re.compile(rb"[ \t\r\n]*,[ \t\r\n]*")
_CLOSING = re.compile(rb"[ \t\r\n]*\][ \t\r\n]*")

# The scanner only finds where a message ends. Intake validates each message afterwards.
_scanner = json.JSONDecoder(strict=False, parse_int=len, parse_float=len)
# The scanner builds every value it reads, so its input is capped at one to two times this size.
_SCAN_BYTES = 2 * MESSAGE_BYTES


def split_messages(body: bytes) -> list[bytes]:
    """The members of a JSON list. Anything else, a broken list too, is one message."""
    separator = _OPENING.match(body)
    if separator and _CLOSING.fullmatch(body, separator.end()):
        return []
    messages: list[bytes] = []
    origin, window = 0, ""
    while separator:
        if len(messages) == BATCH_SIZE:
            raise HTTPException(413, f"The list is longer than the limit of {BATCH_SIZE:,}.")
        start = separator.end()
        if not window or start > origin + _SCAN_BYTES:
            # Latin-1 keeps every byte, so one message in bad UTF-8 does not spoil the others.
            origin, window = start, body[start : start + 2 * _SCAN_BYTES].decode("latin-1")
        try:
            end = origin + _scanner.raw_decode(window, start - origin)[1]
        except (ValueError, RecursionError):
            if len(body) > start + _SCAN_BYTES:
                cause = f"is broken, or far over the limit of {MESSAGE_BYTES:,} bytes"
                raise HTTPException(413, f"Message {len(messages)} {cause}.") from None
            break
        messages.append(body[start:end])
        if _CLOSING.fullmatch(body, end):
            return messages
        separator = _COMMA.match(body, end)
    return [body]
