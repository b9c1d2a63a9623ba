"""Serves SmolLM2-Instruct on loopback through llama.cpp's OpenAI-compatible server.

    python tests/real_model/server.py MODEL.gguf PORT [--size 1.7B] [--threads 2]

It needs the `model-server` extra. The first start downloads the weights and makes them 8-bit.
The default size is far too small to write well, and tests only the protocol and the checks.
"""

import argparse
import json
import signal
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy as np
import xllamacpp
from huggingface_hub import hf_hub_download

EIGHT_BITS = gguf.GGMLQuantizationType.Q8_0
FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def tensors(weights: Path) -> Iterator[tuple[str, np.ndarray]]:
    """Yield bfloat16 safetensors as float32, since NumPy has no bfloat16."""
    raw = weights.read_bytes()
    start = 8 + int.from_bytes(raw[:8], "little")
    index = json.loads(raw[8:start])
    index.pop("__metadata__", None)
    for name, entry in index.items():
        first, last = entry["data_offsets"]
        bits = np.frombuffer(raw[start + first : start + last], "<u2").astype("<u4") << 16
        yield name, bits.view("<f4").reshape(entry["shape"])


def convert(repo: str, target: Path) -> None:
    config_file, tokenizer_file, _, weights = (Path(hf_hub_download(repo, f)) for f in FILES)
    config = json.loads(config_file.read_bytes())
    tokenizer = json.loads(tokenizer_file.read_bytes())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

    partial = target.with_suffix(".partial")
    out = gguf.GGUFWriter(partial, "llama")
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_block_count(config["num_hidden_layers"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(heads["q_proj"])
    out.add_head_count_kv(heads["k_proj"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(config["rope_theta"])

    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    gguf.SpecialVocab(config_file.parent, load_merges=True).add_to_gguf(out)
    out.add_add_bos_token(False)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in tensors(weights):
        if count := heads.get(name.split(".")[-2]):  # llama.cpp interleaves the rotary halves
            halves = tensor.reshape(count, 2, -1, tensor.shape[1])
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        gguf_name = names.get_name(name, try_suffixes=(".weight",))
        if tensor.ndim == 1:  # llama.cpp wants the norms as floats
            out.add_tensor(gguf_name, tensor)
        else:
            out.add_tensor(gguf_name, gguf.quantize(tensor, EIGHT_BITS), raw_dtype=EIGHT_BITS)

    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()
    partial.replace(target)


def serve(model: Path, port: int, threads: int) -> None:
    params = xllamacpp.CommonParams()
    params.model.path, params.hostnames, params.port = str(model), ["127.0.0.1"], port
    params.sampling.seed = 1
    params.n_ctx, params.n_parallel = 4096, 1
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    server = xllamacpp.Server(params)
    print("ready", server.listening_address, flush=True)
    signal.pause()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("model", type=Path)
    parser.add_argument("port", type=int)
    parser.add_argument("--size", choices=("135M", "360M", "1.7B"), default="135M")
    parser.add_argument("--threads", type=int, default=1, help="one is steadier on shared cores")
    asked = parser.parse_args()
    if not asked.model.exists():
        convert(f"HuggingFaceTB/SmolLM2-{asked.size}-Instruct", asked.model)
    serve(asked.model, asked.port, asked.threads)
