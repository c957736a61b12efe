package chunked

import "testing"

func TestItemsKeepTheirOrderAndPlace(t *testing.T) {
	var list List[int]
	list.Append(0)
	first := list.At(0)
	for i := 1; i < 3*chunkItems; i += 2 {
		list.Append(i, i+1)
	}
	count := 0
	for i, item := range list.All() {
		if count++; *item != i {
			t.Fatalf("item %d is %d", i, *item)
		}
	}
	if count != 3*chunkItems+1 || list.Len() != count || first != list.At(0) {
		t.Errorf("%d of %d items, the first at %p and then %p", count, list.Len(), first, list.At(0))
	}
}
