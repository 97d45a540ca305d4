"""A frozen Llama-style network with low-rank updates, laid out for fast training."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from tles.translate.local.adapter import FUSED

RANK = 24


def _eight_bit(x: Tensor, dim: int) -> tuple[Tensor, Tensor]:
    scale = x.float().abs().amax(dim, keepdim=True).clamp_min(1e-20) / 127
    return (x / scale).round().to(torch.int8), scale


class _EightBitBackward(torch.autograd.Function):  # type: ignore[misc]
    """A frozen product whose gradient is taken in integers, which a CPU does twice as fast."""

    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor, rounded: Tensor, scale: Tensor) -> Tensor:
        context.save_for_backward(rounded, scale)
        return functional.linear(x, weight)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None, None]:
        rounded, scale = context.saved_tensors
        rows, row_scale = _eight_bit(gradient, 1)
        product = torch._int_mm(rows, rounded) * row_scale * scale
        return product.to(gradient.dtype), None, None, None


class Projection(nn.Module):  # type: ignore[misc]
    """`weight + up @ down`, where only `up` and `down` learn."""

    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        outputs, inputs = weight.shape
        self.weight = nn.Buffer(weight, persistent=False)
        self.rounded = _eight_bit(weight, 0)
        self.down = nn.Parameter(torch.randn(RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, x: Tensor) -> Tensor:
        # Rounding pays only when the compiler fuses it with its neighbours.
        if torch.compiler.is_compiling() and x.is_cpu:
            frozen = _EightBitBackward.apply(x, self.weight, *self.rounded)
        else:
            frozen = functional.linear(x, self.weight)
        narrow = functional.linear(x, self.down.to(x.dtype))
        return torch.addmm(frozen, narrow, self.up.to(x.dtype).T)


class Layer(nn.Module):  # type: ignore[misc]
    def __init__(self, weights: dict[str, Tensor], prefix: str, config: dict[str, int]) -> None:
        super().__init__()
        self.heads, self.shared_heads = config["num_attention_heads"], config["num_key_value_heads"]
        self.epsilon = config["rms_norm_eps"]
        self.first_norm = nn.Buffer(weights[f"{prefix}input_layernorm.weight"], persistent=False)
        self.second_norm = nn.Buffer(
            weights[f"{prefix}post_attention_layernorm.weight"], persistent=False
        )
        self.qkv, self.out, self.gate_up, self.down = (
            Projection(torch.cat([weights[f"{prefix}{part}.weight"] for part in parts]))
            for parts in FUSED.values()
        )

    def forward(self, x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
        rows, length, width = x.shape
        x = x.view(-1, width)
        qkv = self.qkv(normalised(x, self.first_norm, self.epsilon))
        qkv = qkv.view(rows, length, -1, width // self.heads).transpose(1, 2)
        query, key, value = qkv.split([self.heads, self.shared_heads, self.shared_heads], dim=1)
        mixed = _attend(_rotated(query, cos, sin), _rotated(key, cos, sin), value)
        x = x + self.out(mixed.transpose(1, 2).reshape(-1, width))
        gate, up = self.gate_up(normalised(x, self.second_norm, self.epsilon)).chunk(2, dim=-1)
        return (x + self.down(functional.silu(gate) * up)).view(rows, length, width)


def normalised(x: Tensor, weight: Tensor, epsilon: float) -> Tensor:
    return (functional.rms_norm(x, weight.shape, eps=epsilon) * weight).to(weight.dtype)


def _rotated(x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    first, second = x.chunk(2, dim=-1)
    return torch.cat([first * cos - second * sin, second * cos + first * sin], dim=-1).to(x.dtype)


def _attend(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    if query.is_cuda:
        return functional.scaled_dot_product_attention(
            query, key, value, is_causal=True, enable_gqa=True
        )
    # On a CPU, plain products beat the fused kernel on texts this short.
    rows, heads, length, size = query.shape
    scores = query.reshape(rows, key.shape[1], -1, size) @ key.transpose(2, 3)
    later = torch.ones(length, length, dtype=torch.bool, device=query.device).triu(1)
    scores = scores.view(rows, heads, length, length).float().masked_fill(later, -torch.inf)
    shares = (scores / size**0.5).softmax(-1).to(value.dtype)
    return (shares.view(rows, key.shape[1], -1, length) @ value).view(query.shape)


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, folder: Path, dtype: torch.dtype, compiled: bool) -> None:
        super().__init__()
        self.config = json.loads((folder / "config.json").read_bytes())
        weights = {k: v.to(dtype) for k, v in load_file(folder / "model.safetensors").items()}
        self.embedding = nn.Buffer(weights["model.embed_tokens.weight"], persistent=False)
        self.norm = nn.Buffer(weights["model.norm.weight"], persistent=False)
        self.layers = nn.ModuleList(
            Layer(weights, f"model.layers.{index}.", self.config)
            for index in range(self.config["num_hidden_layers"])
        )
        self.run_layer: Callable[..., Tensor] = (
            torch.compile(Layer.forward, dynamic=True) if compiled else Layer.forward
        )

    def forward(self, tokens: Tensor, wanted: Tensor) -> Tensor:
        """Logits for the next token, only at the `wanted` places of the flattened batch."""
        head = self.config["hidden_size"] // self.config["num_attention_heads"]
        pairs = torch.arange(0, head, 2, device=tokens.device)
        speeds = self.config["rope_theta"] ** -(pairs / head)
        angles = torch.outer(torch.arange(tokens.shape[1], device=tokens.device), speeds)
        cos, sin = angles.cos(), angles.sin()
        # With a gradient, the first layer shares the others' compiled code.
        x = self.embedding[tokens].float().requires_grad_()
        for layer in self.layers:
            x = self.run_layer(layer, x, cos, sin)
        final = normalised(x.flatten(0, 1)[wanted], self.norm, self.config["rms_norm_eps"])
        return functional.linear(final, self.embedding).float()
