import pytest

from tles.files import FileError, writing_output


def write(path, data, command="batch", **options):
    with writing_output(path, command, **options) as stream:
        stream.write(data)


def test_only_a_commands_own_unchanged_output_is_replaced(tmp_path):
    path = tmp_path / "out.csv"
    write(path, b"first")
    write(path, b"second")
    with pytest.raises(FileError, match="--force"):
        write(path, b"third", "bench report")
    path.write_bytes(b"edited")
    with pytest.raises(FileError, match="--force"):
        write(path, b"third")
    assert path.read_bytes() == b"edited"
    write(path, b"forced", force=True)
    assert path.read_bytes() == b"forced"


def test_an_input_is_never_replaced_even_through_a_link(tmp_path):
    source, link = tmp_path / "in.csv", tmp_path / "link.csv"
    write(source, b"mine")
    link.symlink_to(source)
    with pytest.raises(FileError, match="overwrite the input"):
        write(link, b"lost", inputs=[tmp_path / "gone.csv", source], force=True)
    assert source.read_bytes() == b"mine"


def test_a_file_saved_during_the_run_is_kept(tmp_path):
    path = tmp_path / "out.csv"
    with pytest.raises(FileError, match="--force"), writing_output(path, "batch"):
        path.write_bytes(b"mine")
    assert path.read_bytes() == b"mine"


def test_a_home_that_cannot_be_written_does_not_stop_the_output(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TLES_HOME", str(tmp_path / "file" / "home"))
    write(tmp_path / "out.csv", b"written")
    assert (tmp_path / "out.csv").read_bytes() == b"written"
