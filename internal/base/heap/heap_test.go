package heap

import "testing"

func TestSettings(t *testing.T) {
	const mebibyte = 1 << 20
	for live, wantPeak := range map[int64]int64{12: 60, 500: 1000, 1000: 1650, 2000: 4000, 5000: 6600, 9000: 10520} {
		percent, limit := settings(live*mebibyte, 20*mebibyte)
		if peak := min(live+live*int64(percent)/100, limit/mebibyte); peak != wantPeak {
			t.Errorf("%d MiB live may grow to %d, want %d", live, peak, wantPeak)
		}
	}
}
