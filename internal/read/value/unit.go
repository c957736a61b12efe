package value

import (
	"math/big"
	"strings"

	lang "espalier/internal/language"
)

// Unit is a unit of measure or a currency.
type Unit struct {
	Name string
	// Measures is what the unit is of, in a word: "length". Only units of the same thing convert.
	Measures string
	size     *big.Rat
}

func (u *Unit) isMoney() bool { return strings.HasPrefix(u.Measures, "money") }

// unitTable has a unit a line: what it measures, its size in the first such unit, and its names. Plurals in s are implied.
const unitTable = `length|1|metre,meter,m,μ
length|1000|kilometre,kilometer,km
length|0.01|centimetre,centimeter,cm
length|0.001|millimetre,millimeter,mm
length|0.3048|foot,feet,ft
length|0.0254|inch,inches
length|0.9144|yard,yd
length|1609.344|mile,mi
area|1|square metre,square meter,m2,m²,sq m
area|1000000|square kilometre,square kilometer,km2,km²,sq km,square km,sqkm
area|10000|hectare,ha
area|4046.8564224|acre
area|2589988.110336|square mile,sq mi
area|0.09290304|square foot,square feet,sq ft
volume|1|cubic metre,cubic meter,m3,m³,μ3,μ³
volume|0.001|litre,liter,l
volume|0.000001|millilitre,milliliter,ml,cc,cubic centimetre,cubic centimeter
weight|1|kilogram,kilo,kg
weight|0.001|gram,g
weight|0.000001|milligram,mg
weight|1000|tonne,metric ton
weight|0.45359237|pound,lb
weight|0.028349523125|ounce,oz
duration|1|second,sec,s
duration|60|minute,min
duration|3600|hour,hr,h
duration|86400|day
duration|604800|week
duration|31557600|year
speed|1|metre per second,meter per second,metres per second,meters per second,m/s
speed|1000|kilometre per second,kilometres per second,kilometers per second,km per second,km per sec,km/s
speed|5/18|kilometre per hour,kilometres per hour,kilometers per hour,km per hour,km/h,kmh,kph
speed|0.44704|mile per hour,miles per hour,mph
speed|463/900|knot
power|1|watt,w
power|1000|kilowatt,kw
power|1000000|megawatt,mw
power|745.7|horsepower,hp
voltage|1|volt
frequency|1|hertz,hz
frequency|1000|kilohertz,khz
frequency|1000000|megahertz,mhz
frequency|1000000000|gigahertz,ghz
temperature kelvin|1|kelvin,k
temperature celsius|1|degree celsius,degrees celsius,°c,° c,celsius
temperature fahrenheit|1|degree fahrenheit,degrees fahrenheit,°f,° f,fahrenheit
percentage|1|percent,per cent,%
money dollar|1|dollar,us dollar,$,us$,usd
money euro|1|euro,€,eur
money sterling|1|pound sterling,£,gbp`

var units = func() map[string]*Unit {
	byName := map[string]*Unit{}
	for line := range strings.SplitSeq(unitTable, "\n") {
		fields := strings.Split(line, "|")
		names := strings.Split(fields[2], ",")
		unit := &Unit{Name: names[0], Measures: fields[0]}
		unit.size, _ = new(big.Rat).SetString(fields[1])
		for _, name := range names {
			if byName[name] = unit; len(name) > 2 || name == "lb" {
				byName[name+"s"] = unit
			}
		}
	}
	return byName
}()

// UnitNamed finds a unit by a name or symbol in lower case, or gives nil.
func UnitNamed(name string) *Unit { return units[name] }

// unitAt reads the longest unit that starts at a token, which may stand in brackets or after a hyphen.
func unitAt(tree *lang.Tree, i int) (unit *Unit, last int) {
	bracketed := tree.Word(i) == "("
	if bracketed || tree.Word(i) == "-" {
		i++
	}
	const mostTokens = 3
	name := ""
	for end := i; end < min(i+mostTokens, len(tree.Tokens)); end++ {
		if name += tree.Word(end); units[name] != nil && (!bracketed || tree.Word(end+1) == ")") {
			unit, last = units[name], end
		}
		if !tree.Touches(end) {
			name += " "
		}
	}
	if bracketed {
		last++
	}
	return unit, last
}
