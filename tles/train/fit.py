"""The training loop: seeded, and resumable from a checkpoint."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from pickle import UnpicklingError
from random import Random

import torch
from tokenizers import Tokenizer
from torch.nn import functional

from tles.train.batches import CPU_SIZES, GPU_SIZES, Batch, Place, Rounds
from tles.train.network import Network
from tles.train.phrases import Example
from tles.translate.local import LocalModelError
from tles.translate.local.convert import Weights, replacing
from tles.translate.local.notation import (
    current_vocabulary,
    decoding_grammar,
)

CHECKPOINT_FORMAT = 2
_LEARNING_RATE = 2e-3
_WARM_UP_STEPS = 30
_DECAYING_SHARE = 0.7
_STEPS_BETWEEN_CHECKPOINTS = 50


@dataclass(frozen=True, slots=True)
class Plan:
    steps: int
    seed: int
    checkpoint: Path
    compiled: bool = False


def fit(
    base: Path,
    examples: Callable[[Random], list[Example]],
    plan: Plan,
    report: Callable[[int, float], None],
) -> dict[str, Weights]:
    """The trained updates. `examples` gives one round of data; `report` gets each step's loss."""
    torch.manual_seed(plan.seed)
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    network = Network(base, _fastest_type(device), plan.compiled).to(device)
    optimizer = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.98), weight_decay=0.01, fused=True
    )
    done, place = _resume(plan, network, optimizer)
    # cuDNN would plan its attention afresh for every shape of batch.
    torch.backends.cuda.enable_cudnn_sdp(False)
    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    sizes = GPU_SIZES if device.type == "cuda" else CPU_SIZES
    stream = Rounds(tokenizer, examples, plan.seed, sizes).steps(place)
    for step, (place, batches) in zip(range(done + 1, plan.steps + 1), stream, strict=False):
        left = (plan.steps - step + 1) / (plan.steps * _DECAYING_SHARE)
        optimizer.param_groups[0]["lr"] = _LEARNING_RATE * min(step / _WARM_UP_STEPS, left, 1)
        loss = _learn(network, optimizer, batches, device)
        if step % _STEPS_BETWEEN_CHECKPOINTS == 0 or step == plan.steps:
            state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
            with replacing(plan.checkpoint) as partial:
                torch.save(state | {"run": _identity(plan), "step": step, "place": place}, partial)
        report(step, loss)
    return {name: values.cpu().numpy() for name, values in network.state_dict().items()}


def _fastest_type(device: torch.device) -> torch.dtype:
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.bfloat16 if native else torch.float32


def _identity(plan: Plan) -> dict[str, object]:
    return {
        "format": CHECKPOINT_FORMAT,
        "seed": plan.seed,
        "schema": decoding_grammar(current_vocabulary()),
    }


def _resume(plan: Plan, network: Network, optimizer: torch.optim.Optimizer) -> tuple[int, Place]:
    if not plan.checkpoint.exists():
        return 0, (0, 0)
    advice = "Pass --restart to discard it."
    try:
        saved = torch.load(plan.checkpoint, map_location="cpu")
    except (RuntimeError, EOFError, UnpicklingError):
        raise LocalModelError(f"{plan.checkpoint} is damaged. {advice}") from None
    if saved["run"] != _identity(plan):
        raise LocalModelError(
            f"{plan.checkpoint} is from a run with another seed or version of TLES. {advice}"
        )
    if saved["step"] > plan.steps:
        raise LocalModelError(f"{plan.checkpoint} is at step {saved['step']} already. {advice}")
    network.load_state_dict(saved["network"])
    optimizer.load_state_dict(saved["optimizer"])
    return saved["step"], saved["place"]


def _learn(
    network: Network, optimizer: torch.optim.Optimizer, batches: list[Batch], device: torch.device
) -> float:
    scored = sum(len(batch.targets) for batch in batches)
    # All are moved first, since each move waits for the device to finish.
    moved = [[torch.from_numpy(array).to(device) for array in batch] for batch in batches]
    total = torch.zeros((), device=device)
    for tokens, wanted, targets in moved:
        loss = functional.cross_entropy(network(tokens, wanted), targets, reduction="sum") / scored
        loss.backward()
        total += loss.detach()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    optimizer.step()
    optimizer.zero_grad()
    return float(total)
