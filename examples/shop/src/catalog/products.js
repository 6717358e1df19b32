const products = [
  { sku: "kettle", name: "Copper kettle", cents: 5500 },
  { sku: "mug", name: "Stoneware mug", cents: 1200 },
  { sku: "tea", name: "Green tea", cents: 650 },
];

export function search(words) {
  return products.filter(({ name }) => name.toLowerCase().includes(words.toLowerCase()));
}

export function priceOf(sku) {
  const product = products.find((each) => each.sku === sku);
  if (!product) throw new Error(`No product ${sku}`);
  return product.cents;
}
