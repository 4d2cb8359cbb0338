"""How far the student is from the teacher. Each loss is zero where they agree."""

import torch
from torch import Tensor
from torch.nn import functional

from .data import Batch
from .model import POINTS_PER_UNIT, Outputs

WEIGHTS = {"policy": 1.0, "value": 1.0, "ownership": 6.0, "score": 0.02}


def losses(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    win, loss, mean, stdev, lead = batch.values.unbind(1)
    results = torch.stack([win, loss, (1 - win - loss).clamp(min=0)], dim=1)
    predicted = [outputs.score[:, 0], functional.softplus(outputs.score[:, 1]), outputs.score[:, 2]]
    errors = POINTS_PER_UNIT * torch.stack(predicted, dim=1) - torch.stack([mean, stdev, lead], dim=1)
    points = functional.smooth_l1_loss(errors, torch.zeros_like(errors), beta=2.0, reduction="none")
    return {
        "policy": divergence(outputs.policy.masked_fill(~batch.legal, -1e4), batch.policy),
        "value": divergence(outputs.value, results),
        "ownership": ownership_loss(outputs.ownership, batch),
        "score": (points @ points.new_tensor([0.5, 0.25, 1.0])).mean(),
    }


def total(parts: dict[str, Tensor]) -> Tensor:
    return torch.stack([WEIGHTS[name] * part for name, part in parts.items()]).sum()


def divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    return functional.kl_div(logits.log_softmax(1), wanted, reduction="batchmean")


def ownership_loss(raw: Tensor, batch: Batch) -> Tensor:
    """Stones weigh three times as much as empty points: they are what a judge asks about."""
    wanted = (1 + batch.ownership) / 2
    entropy = -torch.xlogy(wanted, wanted) - torch.xlogy(1 - wanted, 1 - wanted)
    each = functional.binary_cross_entropy_with_logits(2 * raw, wanted, reduction="none") - entropy
    weights = 1 + 2 * batch.spatial[:, 1:3].sum(1).flatten(1)
    return (each * weights).sum() / weights.sum()
