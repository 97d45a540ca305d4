"""Train each candidate base of the local model for the same CPU time, and compare them.

    python benchmarks/base_models.py MINUTES

Needs the `train` extra. A phrase of `tles/train/held_out/phrases.tsv` is right when the likeliest
reply is its program, token for token.
"""

import json
import sys
import time
from itertools import chain, count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch.nn import functional

from tles.train.batches import CPU_SIZES, Rounds
from tles.train.data import Mixture, whole_words
from tles.train.marks import program_of
from tles.train.network import Layer, Network
from tles.train.validation import HELD_OUT
from tles.translate.local.convert import BASE_FILES
from tles.translate.local.notation import write_notation

SMOLLM, GRANITE = "HuggingFaceTB/SmolLM2-135M-Instruct", "ibm-granite/granite-4.0-350m"
LEARNING_RATE = 1e-3


def granite(folder: Path) -> Network:
    """Granite is Llama with other names for its weights, and four constant factors."""
    config = json.loads((folder / "config.json").read_bytes())
    weights = load_file(folder / "model.safetensors")
    for layer in range(config["num_hidden_layers"]):
        own, llama = f"model.layers.{layer}.shared_mlp", f"model.layers.{layer}.mlp"
        gate, up = weights.pop(f"{own}.input_linear.weight").chunk(2)
        down = weights.pop(f"{own}.output_linear.weight")
        for name, values in (("gate", gate), ("up", up), ("down", down)):
            weights[f"{llama}.{name}_proj.weight"] = values.clone()
    weights["model.norm.weight"] /= config["logits_scaling"]
    with TemporaryDirectory() as renamed:
        save_file(weights, Path(renamed, "model.safetensors"))
        Path(renamed, "config.json").write_text(json.dumps(config), encoding="utf-8")
        network = Network(Path(renamed), torch.float32, compiled=False)
    width, first = config["hidden_size"], network.layers[0]
    scale = torch.ones(len(first.qkv.weight))
    scale[:width] = config["attention_multiplier"] * (width / first.heads) ** 0.5
    for layer in network.layers:
        layer.qkv.register_forward_hook(lambda _, x, y: y * scale)
        for part in (layer.out, layer.down):
            part.register_forward_hook(lambda _, x, y: y * config["residual_multiplier"])
    network.run_layer = lambda layer, x, *angles: Layer.forward(
        layer, x * config["embedding_multiplier"] if layer is first else x, *angles
    )
    return network


def trial(name: str, seconds: float) -> str:
    folder = Path(snapshot_download(name, allow_patterns=list(BASE_FILES)))
    torch.manual_seed(0)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    if name == GRANITE:
        network = granite(folder)
        # Its own markers stand in for SmolLM2's, so that each is one token in both.
        spelled = tokenizer.to_str().replace("<|end_of_text|>", "<|im_end|>")
        tokenizer = Tokenizer.from_str(spelled.replace("<|start_of_role|>", "<|im_start|>"))
    else:
        network = Network(folder, torch.float32, compiled=False)
    optimizer = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), fused=True)
    rounds = Rounds(tokenizer, Mixture(whole_words(folder)), 0, CPU_SIZES)
    batches = chain.from_iterable(map(rounds.__getitem__, count()))
    started, seen = time.process_time(), 0
    while (share := (time.process_time() - started) / seconds) < 1:
        tokens, wanted, targets = map(torch.from_numpy, next(batches))
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(10 * share + 0.1, 1.1 - share)
        functional.cross_entropy(network(tokens, wanted), targets).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        seen += tokens.numel()
    return f"| {name} | {seen:,} | {share_right(network, tokenizer):.0%} |"


def share_right(network: Network, tokenizer: Tokenizer) -> float:
    lines = (HELD_OUT / "phrases.tsv").read_text(encoding="utf-8").splitlines()[1:]
    rows = Random(0).sample([line.split("\t") for line in lines], 150)
    examples = [(text, write_notation(program_of(notation))) for _, text, notation in rows]
    one_at_a_time = Rounds(tokenizer, lambda _: examples, 0, CPU_SIZES._replace(batch_tokens=1))
    with torch.no_grad():
        batches = [tuple(map(torch.from_numpy, batch)) for batch in one_at_a_time[0]]
        right = [network(x, wanted).argmax(1).equal(targets) for x, wanted, targets in batches]
    return sum(right) / len(right)


if __name__ == "__main__":
    torch.set_num_threads(1)
    print("| base | tokens learnt from | right |\n|---|--:|--:|")
    for base in (SMOLLM, GRANITE):
        print(trial(base, 60 * float(sys.argv[1])), flush=True)
