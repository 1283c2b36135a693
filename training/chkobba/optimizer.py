"""Fits a value network to batches of examples, with PyTorch.

The tensors share memory with the network's arrays, so self-play sees each update at once.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import torch

from hayya.bots.chkobba.engine import MAX_MOVES
from hayya.bots.chkobba.network.features import FEATURES, MAX_ACTIVE_FEATURES
from hayya.bots.chkobba.network.value_network import HIDDEN_1, HIDDEN_2, STAGES, Network
from hayya.bots.kernel import Floats, Ints, inlined
from hayya.games.chkobba.rules import PLAYS

BATCH_HANDS = 32
# The loss weights of the two outputs. The total matters only near the end of a match.
OUTPUT_WEIGHTS = (1.0, 0.3)


class Batch(NamedTuple):
    # The features of all examples end to end, and the offset at which each example's begin.
    rows: Ints
    scales: Floats
    offsets: Ints
    buckets: Ints
    # The lead and the total that the network should have given.
    targets: Floats
    size: Ints


def new_batch() -> Batch:
    examples = BATCH_HANDS * PLAYS * MAX_MOVES
    return Batch(
        rows=np.zeros(examples * MAX_ACTIVE_FEATURES, np.int64),
        scales=np.zeros(examples * MAX_ACTIVE_FEATURES, np.float32),
        offsets=np.zeros(examples + 1, np.int64),
        buckets=np.zeros(examples, np.int64),
        targets=np.zeros((examples, 2), np.float32),
        size=np.zeros(1, np.int64),
    )


@inlined
def add_example(
    batch: Batch, network: Network, features: int, bucket: int, lead: float, total: float
) -> None:
    """Add the position of the network's last forward pass, which had this many features."""
    index = batch.size[0]
    start = batch.offsets[index]
    for each in range(features):
        batch.rows[start + each] = network.rows[each]
        batch.scales[start + each] = network.scales[each]
    batch.offsets[index + 1], batch.buckets[index] = start + features, bucket
    batch.targets[index, 0], batch.targets[index, 1] = lead, total
    batch.size[0] += 1


def mean_loss(layers: list[torch.Tensor], batch: Batch) -> torch.Tensor:
    """The weighted squared error, by the same arithmetic as `value_network.forward`."""
    first, second, third = layers
    second, size = second.view(STAGES, HIDDEN_1 + 1, HIDDEN_2), batch.size[0]
    end = batch.offsets[size]
    hidden_1 = torch.nn.functional.embedding_bag(
        torch.from_numpy(batch.rows[:end]),
        first,
        torch.from_numpy(batch.offsets[:size]),
        mode="sum",
        per_sample_weights=torch.from_numpy(batch.scales[:end]),
    ).relu()
    loss, weights = torch.zeros(()), torch.tensor(OUTPUT_WEIGHTS)
    for bucket, (middle, last) in enumerate(zip(second, third, strict=True)):
        chosen = np.flatnonzero(batch.buckets[:size] == bucket)
        hidden_2 = (hidden_1[chosen] @ middle[:-1] + middle[-1]).relu()
        errors = hidden_2 @ last[:, :-1].T + last[:, -1] - torch.from_numpy(batch.targets[chosen])
        loss = loss + (weights * errors.square()).sum()
    return loss / size


def fit(
    name: str, network: Network, play: Callable[[Batch], None], hands: int, rate: float
) -> dict[str, Floats]:
    """Train in place with Adam, and return the layers as they are stored.

    `play` plays BATCH_HANDS hands, and adds their examples to a batch.
    """
    torch.set_num_threads(1)
    # Adam's moments for rare features would otherwise decay to denormals, which are slow.
    torch.set_flush_denormal(True)
    arrays = {"first": network.first, "second": network.second, "third": network.third}
    layers = [torch.from_numpy(array).requires_grad_() for array in arrays.values()]
    steps = max(1, hands // BATCH_HANDS)
    optimizer = torch.optim.Adam(layers, rate, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.005, steps)
    batch, used = new_batch(), np.zeros(FEATURES, np.bool_)
    losses, started = [], time.process_time()
    for step in range(1, steps + 1):
        batch.size[0] = 0
        play(batch)
        used[batch.rows[: batch.offsets[batch.size[0]]]] = True
        optimizer.zero_grad()
        loss = mean_loss(layers, batch)
        loss.backward()
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % max(1, steps // 10) == 0:
            seconds = time.process_time() - started
            print(
                f"{name}, {step / steps:.0%}: loss {np.mean(losses):.4f}, {seconds:.0f} s",
                flush=True,
            )
            losses.clear()
    # Features that never came up would keep their random initial weights.
    network.first[~used] = 0
    return {name: array.astype(np.float16) for name, array in arrays.items()}
