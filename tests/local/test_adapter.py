import json
from dataclasses import replace

import pytest

pytest.importorskip("gguf")

import numpy as np
from safetensors.numpy import save_file

from tles.translate.local import SHIPPED_ADAPTER, LocalModelError, model_path
from tles.translate.local.adapter import Card, read_card, read_updates, with_updates, write_adapter
from tles.translate.local.notation import current_vocabulary, decoding_grammar, read_notation

CARD = Card(current_vocabulary(), steps=1, seed=0, threshold=0.5)
UPDATES = {
    "layers.0.qkv.up": np.array([[1.0], [2.0], [3.0], [4.0]]),
    "layers.0.qkv.down": np.array([[10.0, 20.0]]),
}


def write_format_1(path, schema):
    card = {"schema": schema, "steps": 1, "seed": 0, "threshold": 0.8, "format": 1}
    save_file(UPDATES, path, {"tles": json.dumps(card)})


def test_every_step_and_field_that_an_adapter_can_write_still_exists(tmp_path):
    write_format_1(tmp_path / "old", "948a3dbf341d5c63")
    for adapter in (SHIPPED_ADAPTER, tmp_path / "old"):
        for op, fields in read_card(adapter).vocabulary.items():
            assert {f.name for f in fields} <= {f.name for f in current_vocabulary()[op]}
    assert SHIPPED_ADAPTER.stat().st_size <= 25_000_000


def test_an_adapter_keeps_to_the_steps_that_it_learnt(tmp_path):
    write_adapter(tmp_path / "adapter", UPDATES, CARD)
    assert read_card(tmp_path / "adapter") == CARD
    few = {"shift": current_vocabulary()["shift"]}
    write_adapter(tmp_path / "adapter", UPDATES, replace(CARD, vocabulary=few))
    learnt = read_card(tmp_path / "adapter").vocabulary
    assert read_notation(" shift2 day", learnt)["steps"] == [{"op": "shift", "n": 2, "unit": "day"}]
    assert '" period"' not in decoding_grammar(learnt)


def test_an_adapter_for_another_version_is_refused(tmp_path):
    write_adapter(tmp_path / "adapter", UPDATES, replace(CARD, format=3))
    with pytest.raises(LocalModelError, match="newer version of TLES"):
        read_card(tmp_path / "adapter")
    write_format_1(tmp_path / "adapter", "0" * 16)
    with pytest.raises(LocalModelError, match="another version of the program language"):
        read_card(tmp_path / "adapter")


def test_damaged_weights_are_refused(tmp_path):
    write_adapter(tmp_path / "adapter", UPDATES, CARD)
    (tmp_path / "adapter").write_bytes((tmp_path / "adapter").read_bytes()[:-1] + b"!")
    with pytest.raises(LocalModelError, match="damaged"):
        read_updates(tmp_path / "adapter")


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
