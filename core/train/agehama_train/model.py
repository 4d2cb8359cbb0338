"""A version 8 KataGo network, with no batch normalisation, so that its file holds all of its state."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

SPATIAL_FEATURES = 22
GLOBAL_FEATURES = 19
HEAD_CHANNELS = 32
VALUE_UNITS = 64
POINTS_PER_UNIT = 20  # KataGo multiplies the score outputs by this.


class Outputs(NamedTuple):
    policy: Tensor  # Logits of each point, then of the pass.
    value: Tensor  # Logits of a win, a loss and no result.
    score: Tensor  # Mean, standard deviation before softplus, lead, and one that is unused.
    ownership: Tensor  # Before tanh.


class Conv(nn.Module):
    """Its weights are a matrix, [output, row x column x input], because Muon optimises matrices."""

    def __init__(self, side: int, inputs: int, outputs: int, gain: float = 2**0.5) -> None:
        super().__init__()
        self.side, self.inputs, self.outputs = side, inputs, outputs
        fan_in = side * side * inputs
        self.weight = nn.Parameter(torch.randn(outputs, fan_in) * gain / fan_in**0.5)

    def forward(self, x: Tensor) -> Tensor:
        kernel = self.weight.view(self.outputs, self.side, self.side, self.inputs).permute(0, 3, 1, 2)
        return functional.conv2d(x, kernel, padding=self.side // 2)


class Activation(nn.Module):
    """A bias for each channel, then ReLU."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.bias = nn.Parameter(torch.zeros(channels))

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu_(x + self.bias.to(x.dtype)[:, None, None])


class Pooling(nn.Module):
    """A convolution whose channels are biased by what a second one finds anywhere on the board."""

    def __init__(self, side: int, inputs: int, regular: int, pooled: int) -> None:
        super().__init__()
        self.regular = Conv(side, inputs, regular)
        self.pooled = Conv(side, inputs, pooled)
        self.activation = Activation(pooled)
        self.to_bias = nn.Linear(3 * pooled, regular, bias=False)
        nn.init.normal_(self.to_bias.weight, std=0.01)  # A large bias can switch every channel off for good.

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        found = self.activation(self.pooled(x))
        mean = found.mean((2, 3))
        summary = torch.cat([mean, mean * size_offset(x), found.amax((2, 3))], dim=1)
        return self.regular(x) + self.to_bias(summary)[:, :, None, None], summary


class Block(nn.Module):
    """It starts as the identity, so blocks can be added to a trained network."""

    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        middle = channels - pooled_channels(channels) if pools else channels
        self.before = Activation(channels)
        self.first = Pooling(3, channels, middle, channels - middle) if pools else Conv(3, channels, middle)
        self.between = Activation(middle)
        self.second = Conv(3, middle, channels, gain=0)

    def forward(self, x: Tensor) -> Tensor:
        middle = self.first(self.before(x))
        change: Tensor = self.second(self.between(middle[0] if isinstance(middle, tuple) else middle))
        return x + change


class Model(nn.Module):
    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.channels = channels
        self.stem = Conv(3, SPATIAL_FEATURES, channels)
        self.stem_global = nn.Linear(GLOBAL_FEATURES, channels, bias=False)
        self.blocks = nn.ModuleList()
        self.grow(blocks)
        self.trunk_end = Activation(channels)
        self.policy_pooling = Pooling(1, channels, HEAD_CHANNELS, HEAD_CHANNELS)
        self.policy_activation = Activation(HEAD_CHANNELS)
        self.policy = Conv(1, HEAD_CHANNELS, 1, gain=0.3)
        self.policy_pass = nn.Linear(3 * HEAD_CHANNELS, 1, bias=False)
        self.value_conv = Conv(1, channels, HEAD_CHANNELS)
        self.value_activation = Activation(HEAD_CHANNELS)
        self.value_hidden = nn.Linear(3 * HEAD_CHANNELS, VALUE_UNITS)
        self.value = nn.Linear(VALUE_UNITS, 3)
        self.score = nn.Linear(VALUE_UNITS, 4)
        self.ownership = Conv(1, HEAD_CHANNELS, 1, gain=0.3)

    def grow(self, blocks: int) -> None:
        """Adds blocks until there are so many. The third, the fifth and every second one after pool."""
        for index in range(len(self.blocks), blocks):
            self.blocks.append(Block(self.channels, pools=index >= 2 and index % 2 == 0))

    def forward(self, spatial: Tensor, overall: Tensor) -> Outputs:
        # A half point of komi would be lost in 16 bits, and so would one of the score.
        with torch.autocast(spatial.device.type, enabled=False):
            bias = self.stem_global(overall)[:, :, None, None]
        x = self.stem(spatial)
        x = x + bias.to(x.dtype)
        for block in self.blocks:
            x = block(x)
        x = self.trunk_end(x)
        for_policy, summary = self.policy_pooling(x)
        points = self.policy(self.policy_activation(for_policy)).flatten(1)
        policy = torch.cat([points, self.policy_pass(summary)], dim=1)
        for_value = self.value_activation(self.value_conv(x))
        ownership = self.ownership(for_value).flatten(1)
        with torch.autocast(spatial.device.type, enabled=False):
            mean, offset = for_value.mean((2, 3), dtype=torch.float32), size_offset(x)
            hidden = torch.relu(
                self.value_hidden(torch.cat([mean, mean * offset, mean * (offset**2 - 0.1)], 1))
            )
            return Outputs(policy.float(), self.value(hidden), self.score(hidden), ownership.float())


def pooled_channels(channels: int) -> int:
    """A multiple of 16, which the kernels pad to."""
    return max(16, channels // 64 * 16)


def size_offset(x: Tensor) -> float:
    return (x.shape[-1] - 14) / 10
