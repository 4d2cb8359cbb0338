"""Adam that moves least in the directions that matter most to what the network should keep."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

# This share of all directions moves at nearly the full rate.
FREE_SHARE = 0.25


class GentleAdam:
    """A matrix moves in the eigenvectors of its gradients' two covariances, as in SOAP (arXiv 2409.11321).

    Their eigenvalues tell the curvature. Steps shrink with its root, so that each direction costs the same.
    """

    def __init__(self, model: nn.Module, kept_losses: Iterable[Tensor]) -> None:
        self.parameters = list(model.parameters())
        shapes = [as_matrix(parameter).shape for parameter in self.parameters]
        rows = [torch.zeros(height, height) for height, _ in shapes]
        columns = [torch.zeros(width, width) for _, width in shapes]
        for loss in kept_losses:
            gradients = torch.autograd.grad(loss, self.parameters)
            for gradient, of_rows, of_columns in zip(map(as_matrix, gradients), rows, columns, strict=True):
                of_rows.addmm_(gradient, gradient.T)
                of_columns.addmm_(gradient.T, gradient)
        self.bases, curvatures = [], []
        for of_rows, of_columns in zip(rows, columns, strict=True):
            (down, left), (across, right) = (
                torch.linalg.eigh(part.double()) for part in (of_rows, of_columns)
            )
            self.bases.append((left.float(), right.float()))
            curvatures.append((down.outer(across).abs() / (down.sum() + 1e-30)).float())
        free = torch.cat([curvature.flatten() for curvature in curvatures]).quantile(FREE_SHARE) + 1e-30
        self.dampings = [(free / (free + curvature)).sqrt() for curvature in curvatures]
        self.changes = [torch.zeros(shape) for shape in shapes]
        self.adam = torch.optim.Adam(self.changes, betas=(0.9, 0.98), eps=1e-10, fused=True)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Uses up the parameters' gradients."""
        for parameter, change, (left, right) in zip(self.parameters, self.changes, self.bases, strict=True):
            assert parameter.grad is not None
            change.zero_().grad = left.T @ as_matrix(parameter.grad) @ right
            parameter.grad = None
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        for parameter, change, damping, (left, right) in zip(
            self.parameters, self.changes, self.dampings, self.bases, strict=True
        ):
            parameter.add_((left @ (change * damping) @ right.T).view_as(parameter))

    def state(self) -> dict[str, Any]:
        return self.adam.state_dict()

    def restore(self, state: dict[str, Any]) -> None:
        self.adam.load_state_dict(state)


def as_matrix(values: Tensor) -> Tensor:
    return values if values.ndim == 2 else values.reshape(1, -1)
