"""The training loop: seeded, and resumable from a checkpoint."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from pickle import UnpicklingError
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from tles.train.network import Network
from tles.train.phrases import Example
from tles.translate.local import LocalModelError
from tles.translate.local.convert import Weights, replacing
from tles.translate.local.notation import (
    current_vocabulary,
    decoding_grammar,
    write_notation,
    write_prompt,
)

CHECKPOINT_FORMAT = 1
_LEARNING_RATE = 2e-3
_WARM_UP_STEPS = 30
_DECAYING_SHARE = 0.7
_BATCH_TOKENS = 320
_BATCHES_IN_STEP = 6
_STEPS_BETWEEN_CHECKPOINTS = 50
# Rare giants would cost more time and memory than they teach.
_LONGEST_EXAMPLE_TOKENS = 640
_UNSCORED = -100

# Tokens, and at each position the next token if that is part of the reply.
Batch = tuple[Tensor, Tensor]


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
    stream = _steps(Tokenizer.from_file(str(base / "tokenizer.json")), examples, plan.seed, place)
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


def _resume(
    plan: Plan, network: Network, optimizer: torch.optim.Optimizer
) -> tuple[int, tuple[int, int]]:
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
    scored = sum(int((targets != _UNSCORED).sum()) for _, targets in batches)
    total = 0.0
    for tokens, targets in ((tokens.to(device), targets.to(device)) for tokens, targets in batches):
        wanted = targets != _UNSCORED
        loss = functional.cross_entropy(network(tokens, wanted), targets[wanted], reduction="sum")
        (loss / scored).backward()
        total += loss.item()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    optimizer.step()
    optimizer.zero_grad()
    return total / scored


def _steps(
    tokenizer: Tokenizer,
    examples: Callable[[Random], list[Example]],
    seed: int,
    place: tuple[int, int],
) -> Iterator[tuple[tuple[int, int], list[Batch]]]:
    """Each step's batches, with the round and the position from which the next step comes."""
    first_round, start = place
    for number in count(first_round):
        random = Random(f"{seed}/{number}")
        batches = _batches(tokenizer, examples(random))
        random.shuffle(batches)
        for index in range(start, len(batches), _BATCHES_IN_STEP):
            end = index + _BATCHES_IN_STEP
            yield (number, end), batches[index:end]
        start = 0


def _batches(tokenizer: Tokenizer, examples: list[Example]) -> list[Batch]:
    """Examples of like length go together, so that almost nothing is padding."""
    rows = []
    for text, program in examples:
        prompt = tokenizer.encode(write_prompt(text)).ids
        reply = tokenizer.encode(f"{write_notation(program)}<|im_end|>").ids
        if len(prompt) + len(reply) <= _LONGEST_EXAMPLE_TOKENS:
            rows.append((prompt + reply[:-1], [_UNSCORED] * (len(prompt) - 1) + reply))
    rows.sort(key=lambda row: len(row[0]))
    batches = []
    while rows:
        size = max(1, round(_BATCH_TOKENS / len(rows[-1][0])))
        tokens, targets = zip(*rows[-size:], strict=True)
        batches.append((_padded(tokens, 0), _padded(targets, _UNSCORED)))
        del rows[-size:]
    return batches


def _padded(rows: tuple[list[int], ...], filler: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])
