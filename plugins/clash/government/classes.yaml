# What each class weighs in politics, and what it wants.
#   weight: multiplies sqrt(share of people x share of income). It is `base`, plus each other entry times
#           that trait of the ruling culture; `war` counts in full while the civ is at war.
#   income: its share of the civ's earnings where no social model works that out.
#   wishes: from 0 to 100, before culture, faith and invasion shift them. A tax of 100 is the ruler's top rate.
#   regime: what the government is called when this class is the strongest.
upper:
  weight: {base: 2, rigidity: 4}
  income: 0.27
  wishes: {tax: 15, militarism: 50, ethnic_discrimination: 40, religious_discrimination: 30, market_freedom: 60, censorship: 50}
  regime: aristocracy
middle:
  weight: {base: 1, education: 2}
  income: 0.11
  wishes: {tax: 20, militarism: 25, ethnic_discrimination: 20, religious_discrimination: 15, market_freedom: 90, censorship: 15}
  regime: republic
lower:
  weight: {base: 0.1, education: 0.6}
  income: 0.55
  wishes: {tax: 15, militarism: 20, ethnic_discrimination: 35, religious_discrimination: 40, market_freedom: 40, censorship: 20}
  regime: democracy
clergy:
  weight: {base: 2, traditionalism: 4}
  income: 0.06
  wishes: {tax: 30, militarism: 30, ethnic_discrimination: 20, religious_discrimination: 80, market_freedom: 40, censorship: 70}
  regime: theocracy
military:
  weight: {base: 3, war: 3}
  income: 0.01
  wishes: {tax: 50, militarism: 85, ethnic_discrimination: 50, religious_discrimination: 30, market_freedom: 30, censorship: 60}
  regime: junta
