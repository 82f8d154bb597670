package arithmetic

// Exponentials, logarithms and angles, rounded to the nearest float in all but
// rare cases. Go's own are often off in the last digit, and Prolog prints every
// digit: log10(1000) would be 2.9999999999999996, and a program's output would
// differ from that of Prologs built on the C library.
//
// The work is done on pairs of floats, which carry about twice the digits.
// Outside the usual ranges Go's functions take over.

import (
	"math"
	"sync"
)

// wide is the number high + low, where low is below high's last digit.
type wide struct{ high, low float64 }

// sum returns a + b exactly.
func sum(a, b float64) wide {
	high := a + b
	fromB := high - a
	return wide{high, (a - (high - fromB)) + (b - fromB)}
}

// product returns a * b exactly.
func product(a, b float64) wide {
	high := float64(a * b) // the conversion keeps the compiler from fusing it
	return wide{high, math.FMA(a, b, -high)}
}

func (a wide) plus(b wide) wide {
	s := sum(a.high, b.high)
	return sum(s.high, s.low+a.low+b.low)
}

func (a wide) times(b wide) wide {
	p := product(a.high, b.high)
	return wide{p.high, p.low + a.high*b.low + a.low*b.high}
}

func (a wide) scaled(f float64) wide { return a.times(wide{high: f}) }

func (a wide) over(b wide) wide {
	first := a.high / b.high
	return sum(first, a.plus(b.scaled(-first)).high/b.high)
}

// reduce returns n and r such that x = n*step + r, with r as small as can be.
// The step is the sum of three floats.
func reduce(x wide, step [3]float64) (n int, r wide) {
	count := math.RoundToEven(x.high / step[0])
	if count == 0 {
		return 0, x
	}
	r = sum(math.FMA(-count, step[0], x.high), x.low).plus(product(-count, step[1]))
	return int(count), wide{r.high, r.low - count*step[2]}
}

// The tables hold 2^(i/steps), and the sines of i/steps of a half turn.
const steps = 128

var (
	wideLn2   = wide{math.Ln2, 0x1.abc9e3b39803fp-56}
	logStep   = [3]float64{wideLn2.high / steps, wideLn2.low / steps, 0}
	angleStep = [3]float64{math.Pi / steps, 0x1.1a62633145c07p-53 / steps, -0x1.f1976b7ed8fbcp-109 / steps}

	powersOfTwo = sync.OnceValue(func() *[steps]wide {
		var table [steps]wide
		for i := range table {
			x := wideLn2.scaled(float64(i) / steps)
			table[i] = series(wide{high: 1}, func(n float64) wide { return x.over(wide{high: n}) })
		}
		return &table
	})
	sines = sync.OnceValue(func() *[2 * steps]wide {
		var table [2 * steps]wide
		for i := 1; i <= steps/2; i++ {
			x := wide{angleStep[0], angleStep[1]}.scaled(float64(i))
			sine := series(x, func(n float64) wide { return x.times(x).over(wide{high: -2 * n * (2*n + 1)}) })
			table[i], table[steps-i] = sine, sine
			table[steps+i], table[2*steps-i] = sine.scaled(-1), sine.scaled(-1)
		}
		return &table
	})
)

// series sums a Taylor series, given each term's ratio to the one before.
func series(term wide, ratio func(n float64) wide) wide {
	total := term
	for n := 1.0; math.Abs(term.high) > 0x1p-110; n++ {
		term = term.times(ratio(n))
		total = total.plus(term)
	}
	return total
}

// Past this exponent, or its negative, the low half of a power would be lost.
const mostExponent = 660

func wideExp(x wide) wide {
	n, r := reduce(x, logStep)
	h := r.high
	rest := h * h * (1./2 + h*(1./6+h*(1./24+h*(1./120+h/720))))
	base := powersOfTwo()[n&(steps-1)]
	result := base.plus(base.times(sum(h, r.low+rest)))
	scale := math.Float64frombits(uint64(1023+(n&^(steps-1))/steps) << 52)
	return wide{result.high * scale, result.low * scale}
}

// roundedExp is wideExp for any exponent.
func roundedExp(x wide) float64 {
	switch size := math.Abs(x.high); {
	case size < mostExponent:
		return wideExp(x).high
	case size < 2*mostExponent:
		// Bring it into range by a power of two, and put that back.
		twos := math.Copysign(1000, x.high)
		return math.Ldexp(wideExp(x.plus(wideLn2.scaled(-twos))).high, int(twos))
	}
	return math.Exp(x.high)
}

func exp(x float64) float64 { return roundedExp(wide{high: x}) }

// wideLog improves Go's logarithm by a step of Newton's method.
func wideLog(x float64) wide {
	if d := x - 1; math.Abs(d) < 0x1p-20 {
		return sum(d, d*d*(-1./2+d*(1./3-d/4)))
	}
	guess := math.Log(x)
	if guess-guess != 0 {
		return wide{high: guess}
	}
	if math.Abs(guess) > mostExponent {
		fraction, twos := math.Frexp(x)
		return wideLog(fraction).plus(wideLn2.scaled(float64(twos)))
	}
	back := wideExp(wide{high: guess})
	return sum(guess, (x-back.high-back.low)/x)
}

func log(x float64) float64 { return wideLog(x).high }

func logBase(base, x float64) float64 { return wideLog(x).over(wideLog(base)).high }

func pow(x, y float64) float64 {
	switch {
	case y == 2:
		return x * x
	case x == 0 || x-x != 0 || !(math.Abs(y) < 1<<53):
		return math.Pow(x, y)
	case x < 0 && y == math.Trunc(y):
		return pow(-x, y) * float64(1-2*(int64(y)&1))
	}
	return roundedExp(wideLog(x).scaled(y))
}

// isUsualAngle excludes zero, whose sign must be kept, and angles too large to reduce.
func isUsualAngle(x float64) bool { return x != 0 && math.Abs(x) < 0x1p40 }

// wideSine returns the sine of x and some quarter turns.
func wideSine(x float64, quarters int) wide {
	n, r := reduce(wide{high: x}, angleStep)
	n += quarters * steps / 2
	table := sines()
	sine, cosine := table[n&(2*steps-1)], table[(n+steps/2)&(2*steps-1)]
	square := r.high * r.high
	r = sum(r.high, r.low+r.high*square*(-1./6+square*(1./120-square/5040)))
	sine.low += sine.high * square * (-1./2 + square*(1./24-square/720))
	return sine.plus(cosine.times(r))
}

func sin(x float64) float64 {
	if !isUsualAngle(x) {
		return math.Sin(x)
	}
	return wideSine(x, 0).high
}

func cos(x float64) float64 {
	if !isUsualAngle(x) {
		return math.Cos(x)
	}
	return wideSine(x, 1).high
}

func tan(x float64) float64 {
	if !isUsualAngle(x) {
		return math.Tan(x)
	}
	return wideSine(x, 0).over(wideSine(x, 1)).high
}

func cot(x float64) float64 {
	if x == 0 {
		return math.NaN()
	}
	return 1 / tan(x)
}

// wideAngle improves Go's angle of the point (x, y) by a step of Newton's method.
func wideAngle(y, x wide) float64 {
	guess := math.Atan2(y.high, x.high)
	if size := math.Abs(x.high) + math.Abs(y.high); guess == 0 || !(0x1p-500 < size && size < 0x1p500) {
		return guess
	}
	sine, cosine := wideSine(guess, 0), wideSine(guess, 1)
	across := y.times(cosine).plus(x.times(sine).scaled(-1))
	return guess + across.high/(x.high*cosine.high+y.high*sine.high)
}

func atan2(y, x float64) float64 { return wideAngle(wide{high: y}, wide{high: x}) }
func asin(x float64) float64     { return wideAngle(wide{high: x}, otherSide(x)) }
func acos(x float64) float64     { return wideAngle(otherSide(x), wide{high: x}) }

// otherSide returns the square root of 1 - x*x.
func otherSide(x float64) wide {
	square := product(x, -x).plus(wide{high: 1})
	root := math.Sqrt(square.high)
	if root == 0 {
		return wide{}
	}
	return wide{root, square.plus(product(root, -root)).high / (2 * root)}
}
