"""How every ONNX network is run."""

from pathlib import Path

import onnxruntime


def open_network(weights: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a server has many students and few cores
    options.enable_cpu_mem_arena = False  # It would hold 30 MB more, and is no faster.
    return onnxruntime.InferenceSession(weights, options)
