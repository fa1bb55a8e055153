"""The screen's network in torch: trained here, saved as ONNX, and read back for gradients.

The file stores each matrix as 8-bit integers with a scale for each row. Both runtimes compute in
floats from those, so they agree, and a score does not depend on what shares its batch.
"""

import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from transformers import BertConfig, BertModel

from safety.decision import KINDS, OUTPUTS

MINILM = {"hidden_size": 384, "num_hidden_layers": 6, "num_attention_heads": 12, "intermediate_size": 1536}
AXES = {0: "passage", 1: "token"}
_WORDS = "encoder.embeddings.word_embeddings.weight"


class Network(torch.nn.Module):
    """Maps token ids and their mask to a probability for each of OUTPUTS."""

    def __init__(self, **sizes: int) -> None:
        """`sizes` are those of its `BertConfig` that differ from the English MiniLM's."""
        super().__init__()
        config = BertConfig(**(MINILM | sizes), attn_implementation="eager")
        self.encoder = BertModel(config, add_pooling_layer=False)
        self.head = torch.nn.Linear(MINILM["hidden_size"], len(OUTPUTS))

    def embed(self, ids: torch.Tensor) -> torch.Tensor:
        return self.encoder.embeddings.word_embeddings(ids)

    def logits(self, embeddings: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        states = self.encoder(inputs_embeds=embeddings, attention_mask=mask, token_type_ids=mask * 0)[0]
        weights = mask.unsqueeze(-1).to(states.dtype)
        return self.head((states * weights).sum(1) / weights.sum(1))

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return chances(self.logits(self.embed(ids), mask))


def chances(logits: torch.Tensor) -> torch.Tensor:
    return torch.cat([logits[:, : len(KINDS)].softmax(1), logits[:, len(KINDS) :].sigmoid()], 1)


def save(network: Network, path: Path) -> None:
    exported = io.BytesIO()
    example = torch.ones(2, 8, dtype=torch.int64)
    torch.onnx.export(
        network.cpu().eval(),
        (example, example.tril(4)),
        exported,
        input_names=["ids", "mask"],
        output_names=["chances"],
        dynamic_axes={"ids": AXES, "mask": AXES, "chances": {0: "passage"}},
        do_constant_folding=False,  # folding would rename the weights that `load` looks for
        opset_version=17,
    )
    model = onnx.load_from_string(exported.getvalue())
    for matrix in [weight for weight in model.graph.initializer if len(weight.dims) == 2]:
        _quantise(model.graph, matrix)
    _look_up_before_scaling(model.graph, _WORDS)
    onnx.save(model, path)


def load(path: Path) -> Network:
    """A differentiable twin of a saved network."""
    stored = {weight.name: numpy_helper.to_array(weight) for weight in onnx.load(path).graph.initializer}
    layers = sum(name.endswith("query.bias") for name in stored)
    network = Network(num_hidden_layers=layers, vocab_size=len(stored[f"{_WORDS}.int8"]))
    network.load_state_dict(
        {
            name: torch.tensor(
                stored[name] if name in stored else stored[f"{name}.int8"] * stored[f"{name}.scale"]
            )
            for name in network.state_dict()
        }
    )
    return network.eval()


def _quantise(graph: onnx.GraphProto, matrix: onnx.TensorProto) -> None:
    name, values = matrix.name, numpy_helper.to_array(matrix)
    scale = np.maximum(np.abs(values).max(axis=1, keepdims=True), 1e-8) / np.float32(127)
    graph.initializer.remove(matrix)
    graph.initializer.append(
        numpy_helper.from_array(np.round(values / scale).astype(np.int8), f"{name}.int8")
    )
    graph.initializer.append(numpy_helper.from_array(scale, f"{name}.scale"))
    graph.node.insert(
        0, helper.make_node("Cast", [f"{name}.int8"], [f"{name}.float"], to=onnx.TensorProto.FLOAT)
    )
    graph.node.insert(1, helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [name]))


def _look_up_before_scaling(graph: onnx.GraphProto, table: str) -> None:
    """So that a table of embeddings stays in 8 bits in memory, at a quarter of the size."""
    (lookup,) = [node for node in graph.node if table in node.input]
    ids, (rows,) = lookup.input[1], lookup.output
    unused = [node for node in graph.node if {table, f"{table}.float"} & set(node.output)]
    for node in (*unused, lookup):
        graph.node.remove(node)
    steps = [
        helper.make_node("Gather", [f"{table}.int8", ids], [f"{rows}.int8"]),
        helper.make_node("Gather", [f"{table}.scale", ids], [f"{rows}.scale"]),
        helper.make_node("Cast", [f"{rows}.int8"], [f"{rows}.float"], to=onnx.TensorProto.FLOAT),
        helper.make_node("Mul", [f"{rows}.float", f"{rows}.scale"], [rows]),
    ]
    for position, node in enumerate(steps):
        graph.node.insert(position, node)
