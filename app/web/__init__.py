"""What the routes share: access rules, cookies, forms, pages and refusals."""
