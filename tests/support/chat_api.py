"""A stand-in for an OpenAI-compatible chat API, on loopback."""

import json
import time
from contextlib import contextmanager

from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from tests.support.web import serving


def completion(content, **choice):
    message = {"role": "assistant", "content": content}
    return JSONResponse({"object": "chat.completion", "choices": [{"message": message, **choice}]})


class ChatStandIn:
    """It gives the ``replies`` in turn, and then the last class of the schema."""

    def __init__(self):
        self.replies, self.bodies, self.headers, self.times = [], [], [], []

    async def _complete(self, request):
        self.bodies.append(body := await request.json())
        self.headers.append(request.headers)
        self.times.append(time.time())
        if self.replies:
            return self.replies.pop(0)
        schema = body["response_format"]["json_schema"]["schema"]
        return completion(json.dumps({"label": schema["properties"]["label"]["enum"][-1]}))

    @contextmanager
    def running(self):
        routes = [Route("/v1/chat/completions", self._complete, methods=["POST"])]
        with serving(Starlette(routes=routes)) as url:
            self.url = f"{url}/v1"
            yield self
