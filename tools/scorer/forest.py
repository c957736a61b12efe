"""Writes LightGBM's trees in the form that internal/engine/trees reads."""

from typing import Any

import lightgbm as lgb


def forest_text(booster: lgb.Booster, features: list[str], slope: float = 1, intercept: float = 0) -> str:
    """The line calibrates the sum. Unused features are left out. Train with use_missing off, as a missing value is 0 in Go."""
    columns: dict[int, int] = {}

    def words(node: dict[str, Any]) -> list[str]:
        if "split_feature" not in node:
            return [f"{slope * node['leaf_value']:.4g}"]
        column = columns.setdefault(node["split_feature"], len(columns))
        question = f"{slope * node['internal_value']:.3g}:{column}:{node['threshold']:.6g}"
        return [question, *words(node["left_child"]), *words(node["right_child"])]

    lines = [" ".join(words(tree["tree_structure"])) for tree in booster.dump_model()["tree_info"]]
    return "\n".join(["\t".join(features[index] for index in columns), *lines, f"{intercept:.4g}"]) + "\n"
