"""Serve a GGUF model on loopback, on one core, with the llama.cpp server of the `local` extra.

python benchmarks/model_server.py MODEL.gguf PORT
"""

import signal
import sys

import xllamacpp

_REQUESTS_AT_ONCE = 4
_TOKENS_A_REQUEST = 2560


def main(model: str, port: str) -> None:
    settings = xllamacpp.CommonParams()
    settings.model.path = model
    settings.hostnames, settings.port = ["127.0.0.1"], int(port)
    settings.n_parallel, settings.n_ctx = _REQUESTS_AT_ONCE, _REQUESTS_AT_ONCE * _TOKENS_A_REQUEST
    settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = 1
    settings.cache_ram_mib, settings.ui = 0, False
    server = xllamacpp.Server(settings)
    print(server.listening_address, flush=True)
    signal.pause()


if __name__ == "__main__":
    main(*sys.argv[1:])
