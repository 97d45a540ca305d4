"""Turn a Llama-style model from the Hugging Face hub into an 8-bit GGUF file, without torch.

python -m tles.translate.local.convert HuggingFaceTB/SmolLM2-135M-Instruct model.gguf
"""

import argparse
import json
import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

BASE_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")

Weights = NDArray[np.float32]


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` only once it is complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="partial-", dir=path.parent) as folder:
        yield Path(folder, path.name)
        Path(folder, path.name).replace(path)


def write_gguf(
    folder: Path,
    out: Path,
    adjust: Callable[[str, Weights], Weights] = lambda name, values: values,
    progress: Callable[[float], None] = lambda fraction: None,
) -> None:
    """Convert the model in `folder`, a tensor at a time so that it is never all in memory."""
    config = _read_json(folder / "config.json")
    tensors = gguf.utility.SafetensorsLocal(folder / "model.safetensors").tensors
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with replacing(out) as partial, closing(gguf.GGUFWriter(partial, "llama")) as writer:
        _describe_network(writer, config)
        _describe_tokenizer(writer, folder, config)
        for name, tensor in tensors.items():
            kind = _stored_type(tensor)
            size = math.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kind))
            gguf_name = names.get_name(name, try_suffixes=(".weight",))
            writer.add_tensor_info(gguf_name, tensor.shape, np.dtype(np.float32), size, kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, (name, tensor) in enumerate(tensors.items(), 1):
            values = adjust(name, _read_tensor(tensor))
            if name.endswith(("q_proj.weight", "k_proj.weight")):
                values = _interleave_halves(values, _head_size(config))
            writer.write_tensor_data(gguf.quantize(values, _stored_type(tensor)))
            progress(done / len(tensors))


def _stored_type(tensor: Any) -> Any:
    return gguf.GGMLQuantizationType["Q8_0" if len(tensor.shape) == 2 else "F32"]


def _read_tensor(tensor: Any) -> Weights:
    rows = tensor.mmap_bytes().reshape(*tensor.shape[:-1], -1)
    values = gguf.dequantize(rows, gguf.GGMLQuantizationType[tensor.dtype])
    return np.asarray(values, dtype=np.float32)


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _head_size(config: dict[str, Any]) -> int:
    return int(config["hidden_size"] // config["num_attention_heads"])


def _interleave_halves(values: Weights, head_size: int) -> Weights:
    """llama.cpp rotates neighbouring rows of a head; the hub's format pairs its two halves."""
    return (
        values.reshape(-1, 2, head_size // 2, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
    )


def _describe_network(writer: Any, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)


def _describe_tokenizer(writer: Any, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = _read_json(folder / "tokenizer.json")
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read_json(folder / "tokenizer_config.json")["chat_template"])


def main() -> None:
    from huggingface_hub import snapshot_download

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a repository on the hub, or a folder")
    parser.add_argument("out", type=Path, help="the GGUF file to write")
    arguments = parser.parse_args()
    folder = Path(arguments.model)
    if not folder.is_dir():
        folder = Path(snapshot_download(arguments.model, allow_patterns=list(BASE_FILES)))
    write_gguf(folder, arguments.out)


if __name__ == "__main__":
    main()
