"""A small module to try `qa-arena grade --target` on. Amounts are in cents."""

FREE_SHIPPING_FROM = 5_000
SHIPPING = 400


def total(prices: list[int], percent_off: int = 0) -> int:
    if not 0 <= percent_off <= 100:
        raise ValueError("percent_off must be from 0 to 100")
    goods = sum(prices) * (100 - percent_off) // 100
    if goods >= FREE_SHIPPING_FROM:
        return goods
    return goods + SHIPPING
