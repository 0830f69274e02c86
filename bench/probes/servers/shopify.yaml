npm: shopify-mcp
release: { version: 1.0.8, date: 2026-11-01 }
server:
  command: node
  args: [server/dist/index.js]
  env: { SHOPIFY_ACCESS_TOKEN: "${SHOPIFY_ACCESS_TOKEN}", MYSHOPIFY_DOMAIN: shop.example }
file: dist/tools/getOrders.js
bugs:
  prefix-search:
    {
      tool: get-products,
      kind: wrong value,
      file: dist/tools/getProducts.js,
      from: "`title:*${searchTitle}*`",
      to: "`title:${searchTitle}*`",
    }
  no-image-crashes:
    {
      tool: get-products,
      kind: wrong boundary,
      file: dist/tools/getProducts.js,
      from: images.edges.length > 0,
      to: images.edges.length >= 0,
    }
  min-as-max:
    {
      tool: get-product-by-id,
      kind: wrong field,
      file: dist/tools/getProductById.js,
      from: maxVariantPrice.amount,
      to: minVariantPrice.amount,
    }
  limit-ignored:
    {
      tool: get-customers,
      kind: dropped argument,
      file: dist/tools/getCustomers.js,
      from: "first: limit",
      to: "first: 10",
    }
  filter-inverted: { tool: get-orders, kind: swapped condition, from: status !== "any", to: status === "any" }
  subtotal-as-total:
    {
      tool: get-orders,
      kind: wrong field,
      from: "totalPrice: order.totalPriceSet",
      to: "totalPrice: order.subtotalPriceSet",
    }
  bare-id:
    { tool: update-customer, kind: wrong value, file: dist/tools/updateCustomer.js, from: "id: customerGid", to: id }
  one-error-passes:
    {
      tool: delete-product,
      kind: swallowed error,
      file: dist/tools/deleteProduct.js,
      from: userErrors.length > 0,
      to: userErrors.length > 1,
    }
  false-lost:
    {
      tool: manage-product-variants,
      kind: dropped argument,
      file: dist/tools/manageProductVariants.js,
      after: const updateVariants,
      from: v.taxable !== undefined,
      to: v.taxable,
    }
  not-awaited:
    {
      tool: get-customer-orders,
      kind: missing await,
      file: dist/index.js,
      from: await getCustomerOrders.execute,
      to: getCustomerOrders.execute,
    }
