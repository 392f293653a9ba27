"""The shop's data, as every fresh instance has it. Amounts are in cents."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Account:
    username: str
    password: str
    role: str
    locked: bool = False


@dataclass(frozen=True)
class Product:
    name: str
    category: str
    price: int
    stock: int

    @property
    def slug(self) -> str:
        return self.name.lower().replace(" ", "-")


@dataclass(frozen=True)
class Coupon:
    percent: int
    expired: bool = False


@dataclass
class Order:
    items: str
    total: int
    status: str = "Processing"
    delivery: str = "Standard delivery to Seoul"


@dataclass
class Basket:
    """What one browser has gathered. No other browser sees it, even with the same account."""

    quantities: dict[Product, int] = field(default_factory=dict)
    percent_off: int = 0
    wishlist: list[Product] = field(default_factory=list)
    profile: dict[str, str] = field(default_factory=dict)
    notice: str = ""


ACCOUNTS = [
    Account("demo_shopper", "Apple-Basket-11", "shopper"),
    Account("demo_admin", "Plum-Ledger-22", "admin"),
    Account("demo_locked", "Pear-Padlock-33", "shopper", locked=True),
]
PRODUCTS = {
    product.slug: product
    for product in [
        Product("Canvas Tote", "Bags", 1800, 25),
        Product("Ceramic Mug", "Kitchen", 1000, 10),
        Product("Desk Lamp", "Office", 4500, 4),
        Product("Fountain Pen", "Office", 3200, 7),
        Product("Notebook", "Office", 600, 40),
        Product("Travel Mug", "Kitchen", 2200, 12),
        Product("Water Bottle", "Kitchen", 1500, 30),
        Product("Wool Blanket", "Home", 12000, 0),
    ]
}
DELIVERY_DAYS = {"Seoul": 2, "Busan": 3, "Jeju": 5}


class Store:
    def __init__(self, bugs: frozenset[str]) -> None:
        self.bugs = bugs
        self.sessions: dict[str, Account] = {}
        self.baskets: dict[str, Basket] = {}
        self.reviews: dict[Product, list[str]] = {product: [] for product in PRODUCTS.values()}
        self.coupons = {
            "SAVE10": Coupon(10),
            "SPRING20": Coupon(20, expired=True),
            "RETIRED5": Coupon(5),
        }
        self.orders = {
            "1001": Order("1 × Desk Lamp", 4500, "Delivered"),
            "1002": Order("2 × Notebook", 1200, "Shipped"),
            "1003": Order("1 × Canvas Tote", 1800),
            "1004": Order("1 × Fountain Pen", 3200),
            "1005": Order("2 × Water Bottle", 3000),
        }
