package entity

import "testing"

func TestCountryOf(t *testing.T) {
	for adjective, want := range map[string]string{
		"Spanish": "Spain", "Russian": "Russia", "Polish": "Poland", "American": "United States", "British": "United Kingdom",
		"Dutch": "Netherlands", "French": "France", "Swiss": "Switzerland", "Danish": "Denmark", "Portuguese": "Portugal", "Indian": "India",
		"Chinese": "China", "Turkish": "Turkey", "Irish": "Ireland", "Australian": "Australia", "Czech": "Czech Republic",
		"South African": "South Africa", "Brazilian": "Brazil", "Mexican": "Mexico", "Greek": "Greece", "Finnish": "Finland",
		"African": "", "European": "", "Asian": "", "Korean": "", "Jewish": "", "Catholic": "", "Roman": "", "Olympic": "", "Arab": "",
	} {
		if got := countryOf(adjective); got != want {
			t.Errorf("%s: got %q, want %q", adjective, got, want)
		}
	}
}
