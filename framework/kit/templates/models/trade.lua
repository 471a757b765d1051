-- Each province has one merchant, who fetches food from where it is cheapest within his reach.
return function(setup)
  setup.plays_on("square", "hex")
  local share = setup.param("share", 0.05, {0, 0.2}, "Share of a harvest that one merchant may buy")
  local reach = setup.param("reach", 10, {0, 100}, "Squares that a merchant travels")
  setup.adds("merchant")
  setup.reads("relation.war", "province.civ", "province.seat", "province.price", "province.output")
  setup.reads("province.merchants")
  setup.owns("merchant.home", "merchant.source", "merchant.good", "merchant.cargo")
  setup.owns("province.imports", "province.exports")
  setup.changes("province.cash")

  local function open(buyer, seller)
    return buyer.seat and seller.seat and distance(buyer.seat, seller.seat) <= reach
      and not relation(buyer.civ, seller.civ).war
  end

  local function cheapest(buyer)
    local best = buyer
    for seller in rows(province) do
      if open(buyer, seller) and seller.price.food < best.price.food then best = seller end
    end
    return best
  end

  local function buy(buyer, seller)
    local price = seller.price.food
    if seller == buyer or price == 0 then return 0 end
    local bought = share * math.min(seller.output.food - seller.exports.food, buyer.cash / price)
    seller.exports.food, buyer.imports.food = seller.exports.food + bought, buyer.imports.food + bought
    seller.cash, buyer.cash = seller.cash + bought * price, buyer.cash - bought * price
    return bought
  end

  local function step()
    for p in rows(province) do p.imports, p.exports = 0, 0 end
    merchant.cargo = 0
    for p in rows(province) do
      local m = rows(p.merchants)() or add(merchant, {home = p}, p)
      m.good, m.source = "food", cheapest(p)
      m.cargo = buy(p, m.source)
    end
  end

  return {slot = "trade", step = step}
end
