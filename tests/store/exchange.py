import io

from click.testing import CliRunner

from tles.cli import app
from tles.corpus.exporting import export_store
from tles.corpus.importing import Settings, import_table, open_phrases
from tles.files import Upload

TOMORROW = {"steps": [{"op": "shift", "n": 1, "unit": "day"}]}


def load(store, name, data, **settings):
    upload = Upload(name, data.encode() if isinstance(data, str) else data)
    return import_table(store, open_phrases(upload), Settings(**settings))


def dump(store, format, **options):
    stream = io.BytesIO()
    export_store(stream, store, format, **options)
    return stream.getvalue()


def run(*arguments, command="corpus"):
    return CliRunner().invoke(app, [command, *map(str, arguments)])
