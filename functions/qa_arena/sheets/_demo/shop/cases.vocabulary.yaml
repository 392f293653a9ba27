pages:
  login: /login
  cart: /cart
  products: /products
preconditions:
  A Ceramic Mug is in the cart:
    - Go to /products/ceramic-mug
    - Click "Add to cart"
  Order 1003 is being processed:
    - Go to /orders/1003
    - '"Processing" is shown'
