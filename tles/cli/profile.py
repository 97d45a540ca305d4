"""`tles profile`."""

import sys

import click

from tles.cli.commands import Group
from tles.cli.options import fail, profile_argument, with_conventions
from tles.engine.conventions import Conventions
from tles.profiles import (
    ProfileExistsError,
    list_profiles,
    load_profile,
    profiles_folder,
    save_profile,
    to_toml,
)

app = Group("profile", help="Save, list and show named conventions.")


@app.command()
@click.argument("name", help="A profile's name, or a .toml file.")
@click.option("--overwrite", is_flag=True, help="Replace a profile of that name.")
@with_conventions
def save(conventions: Conventions, name: str, overwrite: bool) -> None:
    """Save the conventions that the flags give. With --profile, start from another profile."""
    try:
        print(save_profile(profile_argument(name), conventions, overwrite=overwrite))
    except ProfileExistsError as error:
        fail(f"{error}; --overwrite replaces it")


@app.command("list")
def list_names() -> None:
    """Print the names of the saved profiles."""
    names = list_profiles()
    if names:
        print("\n".join(names))
    else:
        print(f"No profiles in {profiles_folder()}.", file=sys.stderr)


@app.command()
@click.argument("name", help="A profile's name, or a .toml file.")
def show(name: str) -> None:
    """Check a profile and print it."""
    print(to_toml(load_profile(profile_argument(name))), end="")
