"""`tles train`: rebuild the local model's adapter."""

import shlex
from importlib.util import find_spec
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from tles.cli.commands import Command
from tles.cli.options import fail
from tles.files import FORCE_HELP, check_output, writing_output
from tles.paths import home
from tles.translate.local import unavailable_reason

_INTERRUPTED = 130


@click.command("train", cls=Command)
@click.option(
    "--steps",
    type=click.IntRange(min=1),
    default=3250,
    help="Each is 48,000 tokens on a GPU, else 2,000.",
)
@click.option(
    "--seed", type=click.IntRange(min=0, max=2**32 - 1), default=0, help="Fixes all randomness."
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Default: training/adapter.safetensors in TLES_HOME.",
)
@click.option(
    "--cases",
    type=click.Path(dir_okay=False, path_type=Path),
    multiple=True,
    help="Labelled texts that help set the threshold.",
)
@click.option("--force", is_flag=True, help=FORCE_HELP)
@click.option("--restart", is_flag=True, help="Discard the checkpoint.")
@click.option("--compile", "compiled", is_flag=True, help="Faster on a CPU. Needs a C++ compiler.")
def app(
    steps: int,
    seed: int,
    output: Path | None,
    cases: tuple[Path, ...],
    force: bool,
    restart: bool,
    compiled: bool,
) -> None:
    """Fine-tune the local model on the corpus, generated phrases and your annotations.

    It uses a GPU if there is one. If it is stopped, the same command resumes it.
    """
    if unavailable_reason() or not all(map(find_spec, ("torch", "tokenizers"))):
        fail('training needs more packages. Run pip install ".[train]" in the TLES folder.')
    from tles.bench.case_files import read_cases
    from tles.bench.task import is_held_out
    from tles.train.fit import Plan
    from tles.train.pipeline import train_adapter

    folder = home() / "training"
    plan = Plan(steps, seed, folder / "checkpoint.pt", compiled)
    out = (output or folder / "adapter.safetensors").resolve()
    # A bad path should fail now, not after an hour.
    for path in (plan.checkpoint, out):
        path.parent.mkdir(parents=True, exist_ok=True)
    force = force or output is None
    check_output(out, "train", inputs=cases, force=force)
    labelled = [
        case
        for path in cases
        for case in read_cases(path)
        if not is_held_out(case.id) and not case.wants_every_mention
    ]
    if restart:
        plan.checkpoint.unlink(missing_ok=True)
    try:
        with Progress(console=Console(stderr=True)) as bar:
            task = bar.add_task("Loading", total=1)
            adapter, figures = train_adapter(
                plan,
                labelled,
                lambda stage, done: bar.update(task, description=stage, completed=done),
            )
    except KeyboardInterrupt:
        fail("stopped. The same command resumes from the last checkpoint.", _INTERRUPTED)
    with writing_output(out, "train", inputs=cases, force=force) as stream:
        stream.write(adapter)
    for kind, found in zip(("Phrases", "Word problems"), figures, strict=True):
        print(f"{kind} at {found.threshold:.2f}: {found.right:.1%} right, {found.wrong:.1%} wrong.")
    print(f"To use the adapter, set TLES_LOCAL_ADAPTER={shlex.quote(str(out))}")
