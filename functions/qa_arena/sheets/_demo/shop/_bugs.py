"""What can be made to go wrong in the shop."""

BUGS = {
    "hidden_confirmation": "The contact form's confirmation is in the page, but hidden.",
    "unsaved_profile": 'The profile is not saved, and says "Unsaved" where "Saved" is due.',
    "tenfold_stock": "A product's page shows a stock of 100 where 10 is due.",
    "review_not_posted": "A review stays in its field and is never posted.",
    "dead_cancel": 'Cancelling an order does nothing, on a page that already says "Cancelled".',
    "wrong_total": "The cart's total counts one of each product, whatever the quantity.",
    "prices_sorted_as_text": "Sorting by price puts $120.00 before $15.00.",
    "no_role_check": "A shopper can open the admin's pages.",
    "empty_search_crashes": "A search that finds nothing ends in a 500 page.",
    "blank_order_filter": "Filtering the orders gives a blank page.",
    "wishlist_bounces": "Removing a product from the wishlist leads to the sign-in page.",
    "terms_not_checked": "An order is placed although the terms were not accepted.",
    "expired_coupon_accepted": "An expired coupon still gives its discount.",
    "broken_help_link": "The help link opens a page that does not exist.",
    "wrong_estimate": 'The delivery frame says "12 days" where "2 days" is due.',
    "confirm_ignored": "The cart is emptied even when the question is dismissed.",
}
