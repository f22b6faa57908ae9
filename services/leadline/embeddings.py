"""Embeds texts with a sentence model in ONNX. It needs the ``embeddings`` extra."""

from collections import OrderedDict
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
from more_itertools import chunked

from leadline.errors import ConfigError
from leadline.stats.rows import Matrix

_FILES = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
"""In order of preference: the quantised one is about twice as fast."""
_TOKENS = 64
_BATCH = 32
_REMEMBERED = 20_000


class Embedder:
    """Gives each text the mean of its first tokens' vectors. It remembers the latest texts'."""

    def __init__(self, model: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Padding, Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._encode = partial(
            Tokenizer.from_file(tokenizer).compile().encode_batch,
            padding=Padding(),
            truncation=Truncation(_TOKENS),
        )
        self._known: OrderedDict[int, Matrix] = OrderedDict()
        """By the text's hash, so that no text outlives its erasure."""

    def __call__(self, texts: Sequence[str]) -> Matrix:
        new = sorted({text for text in texts if hash(text) not in self._known}, key=len)
        for batch in chunked(new, _BATCH):
            self._known.update(zip(map(hash, batch), self._embed(batch), strict=True))
        for text in texts:
            self._known.move_to_end(hash(text))
        vectors = np.array([self._known[hash(text)] for text in texts])
        while len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)
        return vectors

    def _embed(self, texts: list[str]) -> list[Matrix]:
        encoded = self._encode(texts)
        ids, mask = (
            np.array([one.ids for one in encoded]),
            np.array([one.attention_mask for one in encoded]),
        )
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        wanted = {one.name: inputs[one.name] for one in self._session.get_inputs()}
        tokens = self._session.run(None, wanted)[0]
        return [one[own > 0].mean(axis=0) for one, own in zip(tokens, mask, strict=True)]


@cache
def load_embedder(name: str | None) -> Embedder | None:
    """Load the model in this folder, or else download the one of this name."""
    if name is None:
        return None
    try:
        embedder = Embedder(*_files(name))
        embedder(["a test"])
    except ImportError:
        raise ConfigError(
            "`text_model` needs an extra: pip install 'leadline[embeddings]'"
        ) from None
    except ConfigError:
        raise
    except Exception as error:  # These libraries raise plain exceptions.
        cause = str(error).partition("\n")[0]
        raise ConfigError(f"text_model {name!r} cannot be loaded: {cause}") from None
    return embedder


def _files(name: str) -> tuple[Path, Path]:
    for file in _FILES:
        if (model := _find(name, file)) and (tokenizer := _find(name, "tokenizer.json")):
            return model, tokenizer
    raise ConfigError(f"text_model {name!r} needs tokenizer.json, and one of {', '.join(_FILES)}")


def _find(name: str, file: str) -> Path | None:
    if Path(name).is_dir():
        return path if (path := Path(name, file)).is_file() else None
    from huggingface_hub import constants, errors, hf_hub_download

    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        return Path(hf_hub_download(name, file))
    except errors.LocalEntryNotFoundError:
        raise ConfigError(f"text_model {name!r} is no folder, and cannot be downloaded") from None
    except errors.EntryNotFoundError:
        return None
