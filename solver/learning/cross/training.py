"""Approximate value iteration with hindsight relabelling, as in DeepCubeA.

The only labels are the network's own one-step lookahead: 1 + the best estimate among the next states.
"""

from dataclasses import dataclass

import numpy as np
import torch
from tqdm import trange

from solver.puzzle.cross import SOLVED_CROSS, TURN_TABLE, numbered
from solver.searching.goal import ANYWHERE
from solver.searching.heuristic import PAIRS, Heuristic, on_target, pairs


@dataclass(frozen=True)
class Schedule:
    rounds: int = 400
    states_per_round: int = 20_000
    batch: int = 500
    widths: tuple[int, ...] = (256, 128, 64)
    learning_rate: float = 3e-3
    longest_walk: int = 14


class CostToGo(torch.nn.Module):
    def __init__(self, widths: tuple[int, ...]) -> None:
        super().__init__()
        self.embedding = torch.nn.EmbeddingBag(PAIRS, widths[0], mode="sum")
        torch.nn.init.normal_(self.embedding.weight, std=0.2)
        self.layers = torch.nn.ModuleList(map(torch.nn.Linear, widths, (*widths[1:], 1)))
        # An edge that may be anywhere adds nothing, so a goal can simply leave it out.
        self.register_buffer("matters", (torch.arange(PAIRS) % (ANYWHERE + 1) != ANYWHERE).float())

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        signal = self.embedding(inputs, per_sample_weights=self.matters[inputs])
        for layer in self.layers:
            signal = layer(signal.relu())
        return signal.squeeze(1)

    def exported(self) -> Heuristic:
        embedding = (self.embedding.weight * self.matters[:, None]).detach().numpy()
        layers = [(layer.weight.detach().numpy().T, layer.bias.detach().numpy()) for layer in self.layers]
        return Heuristic(embedding, layers)


def train(seed: int, schedule: Schedule) -> Heuristic:
    torch.set_num_threads(1)  # the same sums in the same order, so that a seed gives the same weights
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    network = CostToGo(schedule.widths)
    optimiser = torch.optim.Adam(network.parameters(), schedule.learning_rate, fused=True)
    cooling = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, schedule.rounds)
    for _ in trange(schedule.rounds, desc="Learning cost-to-go", unit="round"):
        states, targets = hindsight_examples(rng, schedule.states_per_round, schedule.longest_walk)
        inputs, labels = torch.from_numpy(pairs(states, targets)), lookahead(network, states, targets)
        for batch, wanted in zip(inputs.split(schedule.batch), labels.split(schedule.batch), strict=True):
            optimiser.zero_grad()
            torch.nn.functional.mse_loss(network(batch), wanted).backward()
            optimiser.step()
        cooling.step()
    return network.exported()


def hindsight_examples(rng: np.random.Generator, count: int, longest: int) -> tuple[np.ndarray, np.ndarray]:
    """Random walks, each relabelled as if some of where it ended had been the goal all along."""
    # Turns are reversible, so walks are drawn from their ends. That lets half of them end on the cross.
    cross = np.tile(numbered(SOLVED_CROSS), (count, 1))
    ends = _walk(rng, cross, rng.choice([0, 30], count))
    starts = _walk(rng, ends, rng.integers(1, longest + 1, count))
    forgotten = rng.random((count, 4)) < rng.choice([0, 0, 0.4], (count, 1))
    return starts, np.where(forgotten, ANYWHERE, ends)


@torch.no_grad()
def lookahead(network: CostToGo, states: np.ndarray, targets: np.ndarray) -> torch.Tensor:
    """The Bellman update: nothing on the goal, and elsewhere one turn more than the best next state."""
    costs = []
    for following in TURN_TABLE[:, states]:
        estimates = network(torch.from_numpy(pairs(following, targets))).clamp(min=1)
        costs.append(estimates.masked_fill(torch.from_numpy(on_target(following, targets)), 0))
    return (1 + torch.stack(costs).amin(dim=0)).masked_fill(torch.from_numpy(on_target(states, targets)), 0)


def _walk(rng: np.random.Generator, states: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    for step in range(lengths.max()):
        turned = TURN_TABLE[rng.integers(len(TURN_TABLE), size=(len(states), 1)), states]
        states = np.where((step < lengths)[:, None], turned, states)
    return states
