"""Fit the network that reads letter grids, on drawn strips alone.

npm install --prefix tools/grid_reader
uv run --with torch python tools/grid_reader/fit.py
"""

import argparse
import copy
import time
from pathlib import Path

import numpy as np
import torch
from samples import LEVELS, samples
from torch import nn

from wordplan.core.pictures.letter_grid.network import STRIDES, WEIGHTS
from wordplan.core.pictures.letter_grid.spelling import shape_of
from wordplan.core.pictures.letter_grid.texts import SHAPES

ROUND, DRAWN_ROUNDS = 96_000, 5  # strips in a round; and how many rounds draw new ones
BATCH, LONGEST = 128, 5
COOLING = 0.6  # the share of the fit over which the steps shrink to nothing
CHANNELS = 1, 16, 24, 48, 48, 64, 128
KERNELS = (5, 5), (3, 3), (3, 3), (3, 3), (3, 3), (4, 3)


def network() -> nn.Sequential:
    """Build the layers that core/pictures/letter_grid/network.py runs."""
    layers: list[nn.Module] = []
    for ins, outs, kernel, stride in zip(CHANNELS, CHANNELS[1:], KERNELS, STRIDES):
        padding = [side // 2 * (side % 2) for side in kernel]
        layers += nn.Conv2d(ins, outs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outs)
        layers.append(nn.ReLU(inplace=True))
    return nn.Sequential(*layers, nn.Conv2d(CHANNELS[-1], len(SHAPES), (1, 3), padding=(0, 1)))


def save(model: nn.Sequential, path: Path) -> None:
    """Write each layer as a table of rows by columns by inputs by outputs, and its bias."""
    fused = [
        nn.utils.fuse_conv_bn_eval(model[n].eval(), model[n + 1].eval())
        for n in range(0, len(model) - 1, 3)
    ]
    arrays = [
        x for layer in (*fused, model[-1]) for x in (layer.weight.permute(2, 3, 1, 0), layer.bias)
    ]
    np.savez_compressed(path, *(x.detach().contiguous().numpy().astype(np.float16) for x in arrays))


def orthogonal_step(kernel: torch.Tensor, momentum: torch.Tensor, rate: float) -> None:
    """Take a step of Keller Jordan's Muon, with its published numbers.

    The step is made orthogonal, so that rare directions are learned as fast as common ones.
    """
    momentum.lerp_(kernel.grad, 0.07)
    step = kernel.grad.lerp(momentum, 0.93).reshape(len(kernel), -1)
    step = step / (step.norm() + 1e-9)
    for _ in range(4):
        square = step @ step.T
        step = 3.4445 * step + (2.0315 * square @ square - 4.775 * square) @ step
    kernel.data.mul_(len(kernel) ** 0.5 / kernel.data.norm()).sub_(rate * step.view(kernel.shape))


def loss_of(model: nn.Module, inks: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Measure how badly a batch is read, after a small random shift and change of contrast."""
    moved = inks.roll(torch.randint(-1, 2, (2,)).tolist(), (1, 2))[:, None]
    seen = moved * ((0.8 + 0.4 * torch.rand(len(inks), 1, 1, 1)) / LEVELS)
    with torch.autocast("cpu", torch.bfloat16):
        scores = model(seen.contiguous(memory_format=torch.channels_last))
    logs = scores[:, :, 0].float().permute(2, 0, 1).log_softmax(2)
    lengths = torch.full((len(inks),), len(logs)), (labels > 0).sum(1)
    return nn.functional.ctc_loss(logs, labels, *lengths, reduction="sum") / len(inks)


def drawn(seed: int, folder: Path) -> tuple[torch.Tensor, torch.Tensor]:
    """Draw a round's strips with their labels, or load them if an earlier fit drew them."""
    if not (file := folder / f"strips-{seed}.pt").exists():
        inks, texts = samples(ROUND, seed)
        labels = [[*map(shape_of, text), *[0] * (LONGEST - len(text))] for text in texts]
        torch.save((torch.from_numpy(inks), torch.tensor(labels)), file)
    return torch.load(file)


def fit(rounds: int, folder: Path, out: Path) -> None:
    """Fit the network. Each round is kept in the folder, so a stopped fit goes on from there."""
    torch.manual_seed(0)
    model = network().to(memory_format=torch.channels_last)
    kernels = [layer.weight for layer in model[:-1:3]]
    rest = [x for x in model.parameters() if not any(x is kernel for kernel in kernels)]
    adam, momenta = torch.optim.Adam(rest), [torch.zeros_like(x) for x in kernels]
    steps, pool = ROUND // BATCH, []
    for done in range(rounds):
        if done < DRAWN_ROUNDS:
            pool.append(drawn(done, folder))
            inks, labels = map(torch.cat, zip(*pool))
        if (file := folder / f"round-{done}.pt").exists():
            weights, adam_state, momenta = torch.load(file)
            model.load_state_dict(weights)
            adam.load_state_dict(adam_state)
            continue
        torch.manual_seed(done)
        losses = []
        for step, batch in enumerate(
            torch.randperm(len(inks))[:ROUND].view(steps, BATCH), done * steps
        ):
            pace = min((step + 1) / 50, 1, (1 - step / (rounds * steps)) / COOLING)
            model.zero_grad()
            (loss := loss_of(model, inks[batch], labels[batch])).backward()
            adam.param_groups[0]["lr"] = 2e-3 * pace
            adam.step()
            for kernel, momentum in zip(kernels, momenta):
                orthogonal_step(kernel, momentum, 0.015 * pace)
            losses.append(loss.item())
        print(
            f"round {done}: loss {np.mean(losses[-200:]):.3f}, {time.process_time():.0f} s",
            flush=True,
        )
        torch.save((model.state_dict(), adam.state_dict(), momenta), file)
        save(copy.deepcopy(model), out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--folder", type=Path, default=Path("build/grid-reader"))
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    fit(given.rounds, given.folder, given.out)
