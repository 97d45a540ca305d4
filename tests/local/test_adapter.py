from dataclasses import replace

import pytest

pytest.importorskip("gguf")

import numpy as np

from tles.translate.local import SHIPPED_ADAPTER, LocalModelError, model_path
from tles.translate.local.adapter import Card, read_card, read_updates, with_updates, write_adapter
from tles.translate.local.notation import schema_digest

CARD = Card(schema_digest(), steps=1, seed=0, threshold=0.5)
UPDATES = {
    "layers.0.qkv.up": np.array([[1.0], [2.0], [3.0], [4.0]]),
    "layers.0.qkv.down": np.array([[10.0, 20.0]]),
}


def test_the_shipped_adapter_was_trained_for_this_program_schema():
    card = read_card(SHIPPED_ADAPTER)
    assert card.schema == schema_digest()
    assert 0.8 <= card.threshold < 1
    assert SHIPPED_ADAPTER.stat().st_size <= 25_000_000


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (replace(CARD, schema="0" * 16), "another version of the program language"),
        (replace(CARD, format=2), "newer version of TLES"),
    ],
)
def test_an_adapter_for_another_version_is_refused(tmp_path, card, cause):
    write_adapter(tmp_path / "adapter", UPDATES, card)
    with pytest.raises(LocalModelError, match=cause):
        read_card(tmp_path / "adapter")


@pytest.mark.parametrize("content", [None, b"", b"not an adapter at all"])
def test_another_file_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "adapter").write_bytes(content)
    with pytest.raises(LocalModelError, match="not an adapter"):
        read_card(tmp_path / "adapter")


@pytest.mark.parametrize(
    ("name", "base", "expected"),
    [
        ("model.layers.0.self_attn.q_proj.weight", [[0, 0], [0, 0]], [[10, 20], [20, 40]]),
        ("model.layers.0.self_attn.k_proj.weight", [[1, 1]], [[31, 61]]),
        ("model.layers.0.self_attn.v_proj.weight", [[0, 0]], [[40, 80]]),
        ("model.norm.weight", [1, 1], [1, 1]),
    ],
)
def test_a_stacked_update_is_shared_out_by_rows(tmp_path, name, base, expected):
    write_adapter(tmp_path / "adapter", UPDATES, CARD)
    updates = read_updates(tmp_path / "adapter")
    assert with_updates(updates, name, np.array(base)).tolist() == expected


def test_adapters_that_differ_only_in_their_last_weight_get_different_models(tmp_path):
    weights = np.zeros(100_000)
    write_adapter(tmp_path / "first", {"weights": weights}, CARD)
    weights[-1] = 1
    write_adapter(tmp_path / "second", {"weights": weights}, CARD)
    assert model_path(tmp_path / "first") != model_path(tmp_path / "second")
