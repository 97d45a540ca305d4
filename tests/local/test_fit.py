"""The training loop, on a network of the base model's design that is small enough for a test."""

import json

import pytest

pytest.importorskip("torch")

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer, models, pre_tokenizers

from tles.train.fit import Plan, fit
from tles.train.phrases import Example
from tles.translate.local import LocalModelError

WIDTH = 32
CONFIG = {
    "hidden_size": WIDTH,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
    "num_hidden_layers": 1,
    "rms_norm_eps": 1e-5,
    "rope_theta": 10_000,
}


@pytest.fixture
def base(tmp_path):
    torch.set_num_threads(1)
    torch.manual_seed(0)
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({letter: n for n, letter in enumerate(alphabet)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    (tmp_path / "config.json").write_text(json.dumps(CONFIG))
    rows = {"self_attn.k": WIDTH // 2, "self_attn.v": WIDTH // 2}
    rows |= dict.fromkeys(("self_attn.q", "self_attn.o", "mlp.gate", "mlp.up", "mlp.down"), WIDTH)
    weights = {f"layers.0.{name}_proj": torch.randn(n, WIDTH) / 8 for name, n in rows.items()}
    for name in ("norm", "layers.0.input_layernorm", "layers.0.post_attention_layernorm"):
        weights[name] = torch.ones(WIDTH)
    weights["embed_tokens"] = torch.randn(len(alphabet), WIDTH) / 4
    named = {f"model.{name}.weight": values for name, values in weights.items()}
    save_file(named, tmp_path / "model.safetensors")
    return tmp_path


def examples(random):
    counts = random.choices(range(2, 10), k=70)
    return [Example(f"in {n} days", f" shift{n} day") for n in counts]


def test_it_learns_and_a_resumed_run_ends_exactly_like_an_unbroken_one(base):
    losses, resumed_steps = [], []
    whole = fit(base, examples, Plan(60, 7, base / "whole.pt"), lambda _, loss: losses.append(loss))
    assert losses[-1] < losses[0] / 2

    def interrupt(step, loss):
        if step == 53:
            raise KeyboardInterrupt

    plan = Plan(60, 7, base / "broken.pt")
    with pytest.raises(KeyboardInterrupt):
        fit(base, examples, plan, interrupt)
    resumed = fit(base, examples, plan, lambda step, _: resumed_steps.append(step))
    assert resumed_steps == list(range(51, 61))
    assert all((resumed[name] == values).all() for name, values in whole.items())


@pytest.mark.parametrize("damaged", [False, True])
def test_a_checkpoint_that_does_not_fit_is_kept_and_refused(base, damaged):
    checkpoint = base / "checkpoint.pt"
    fit(base, examples, Plan(1, 1, checkpoint), lambda *_: None)
    if damaged:
        checkpoint.write_bytes(checkpoint.read_bytes()[:100])
    with pytest.raises(LocalModelError, match="--restart"):
        fit(base, examples, Plan(2, 1 if damaged else 2, checkpoint), lambda *_: None)
    assert checkpoint.exists()
