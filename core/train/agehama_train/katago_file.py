"""KataGo's binary file format. One walk over the model serves both reading and writing."""

import gzip
import io
from abc import ABC, abstractmethod
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .model import GLOBAL_FEATURES, SPATIAL_FEATURES, Activation, Block, Conv, Model, Pooling, pooled_channels

VERSION = 8
BINARY_MARK = b"@BIN@"


def save(model: Model, name: str, path: Path) -> None:
    """Weights are rounded to 16-bit floats, which nearly halves the compressed file."""
    writer = _Writer()
    writer.words(name)
    writer.model(model)
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(gzip.compress(writer.out.getvalue(), mtime=0))
    partial.replace(path)


def load(path: Path) -> Model:
    """Reads a file that `save` wrote."""
    content = gzip.decompress(path.read_bytes())
    header = content[:1000].split()
    if len(header) < 7 or not (header[5].isdigit() and header[6].isdigit()):
        raise ValueError(f"{path} is not a network that this program wrote")
    model = Model(blocks=int(header[5]), channels=int(header[6]))
    reader = _Reader(content, path)
    reader.source.readline()
    with torch.no_grad():
        reader.model(model)
    return model


class _Walk(ABC):
    @abstractmethod
    def words(self, *words: object) -> None: ...

    @abstractmethod
    def array(self, values: Tensor) -> None: ...

    def model(self, model: Model) -> None:
        channels, pooled = model.channels, pooled_channels(model.channels)
        self.words(VERSION, SPATIAL_FEATURES, GLOBAL_FEATURES)
        self.words("trunk", len(model.blocks), channels, channels, channels - pooled, pooled, pooled)
        self.conv("stem", model.stem)
        self.linear("stem_global", model.stem_global)
        for index, block in enumerate(model.blocks):
            assert isinstance(block, Block)
            self.block(f"block{index}", block)
        self.activation("trunk_end", model.trunk_end)
        self.words("policy_head")
        self.pooling("policy", model.policy_pooling)
        self.activation("policy_activation", model.policy_activation)
        self.conv("policy", model.policy)
        self.linear("policy_pass", model.policy_pass)
        self.words("value_head")
        self.conv("value_conv", model.value_conv)
        self.activation("value_activation", model.value_activation)
        self.linear("value_hidden", model.value_hidden)
        self.words("value_hidden/relu")
        self.linear("value", model.value)
        self.linear("score", model.score)
        self.conv("ownership", model.ownership)

    def block(self, name: str, block: Block) -> None:
        self.words("gpool_block" if isinstance(block.first, Pooling) else "ordinary_block", name)
        self.activation(f"{name}/before", block.before)
        if isinstance(block.first, Pooling):
            self.pooling(name, block.first)
        else:
            self.conv(f"{name}/first", block.first)
        self.activation(f"{name}/between", block.between)
        self.conv(f"{name}/second", block.second)

    def pooling(self, name: str, pooling: Pooling) -> None:
        self.conv(f"{name}/regular", pooling.regular)
        self.conv(f"{name}/pooled", pooling.pooled)
        self.activation(f"{name}/activation", pooling.activation)
        self.linear(f"{name}/to_bias", pooling.to_bias)

    def conv(self, name: str, conv: Conv) -> None:
        self.words(name, conv.side, conv.side, conv.inputs, conv.outputs, 1, 1)
        self.array(conv.weight.T)

    def linear(self, name: str, linear: nn.Linear) -> None:
        self.words(name, linear.in_features, linear.out_features)
        self.array(linear.weight.T)
        if linear.bias is not None:
            self.words(f"{name}/bias", linear.out_features)
            self.array(linear.bias)

    def activation(self, name: str, activation: Activation) -> None:
        """Written as a normalisation with mean 0, variance 1, no scale and a bias."""
        self.words(name, len(activation.bias), "1e-20", 0, 1)
        for values in (torch.zeros_like(activation.bias), torch.ones_like(activation.bias), activation.bias):
            self.array(values)
        self.words(f"{name}/relu")


class _Writer(_Walk):
    def __init__(self) -> None:
        self.out = io.BytesIO()

    def words(self, *words: object) -> None:
        self.out.write("".join(f"{word}\n" for word in words).encode())

    def array(self, values: Tensor) -> None:
        rounded = values.detach().cpu().half().float().numpy()
        self.out.write(BINARY_MARK + rounded.astype("<f4").tobytes() + b"\n")


class _Reader(_Walk):
    def __init__(self, content: bytes, path: Path) -> None:
        self.source, self.path = io.BytesIO(content), path

    def words(self, *words: object) -> None:
        for word in words:
            self.expect(f"{word}\n".encode())

    def array(self, values: Tensor) -> None:
        self.expect(BINARY_MARK)
        content = self.source.read(4 * values.numel())
        self.expect(b"\n")
        values.copy_(torch.tensor(np.frombuffer(content, "<f4")).view(values.shape))

    def expect(self, wanted: bytes) -> None:
        if (found := self.source.read(len(wanted))) != wanted:
            raise ValueError(f"{self.path} has {found!r} where this program writes {wanted!r}")
