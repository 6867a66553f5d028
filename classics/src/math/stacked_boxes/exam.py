# Count the full layers from num upwards, and see whether the top one reaches its column.
def solution(n: int, w: int, num: int) -> int:
    # A box's turn is how many boxes of its layer were put down before it.
    layer, turn = divmod(num - 1, w)
    top_layer, last_turn = divmod(n - 1, w)
    layers_below_top = top_layer - layer
    # Layers that are an odd distance apart run opposite ways.
    turn_on_top = turn if layers_below_top % 2 == 0 else w - 1 - turn
    return layers_below_top + (1 if turn_on_top <= last_turn else 0)
