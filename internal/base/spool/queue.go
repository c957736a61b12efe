package spool

import "unsafe"

// Queue keeps records in a spool of its own until they are needed. A record must hold no pointer, string or slice.
type Queue[T any] struct {
	spool *Spool
	count int
}

// NewQueue makes a queue that spills where another spool does.
func NewQueue[T any](beside *Spool) *Queue[T] {
	return &Queue[T]{spool: &Spool{folder: beside.folder, room: beside.room}}
}

func bytesOf[T any](records []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&records[0])), len(records)*int(unsafe.Sizeof(records[0])))
}

// Len counts the records that wait.
func (q *Queue[T]) Len() int { return q.count }

// Add puts a record at the end.
func (q *Queue[T]) Add(record T) {
	q.spool.Append(bytesOf([]T{record}))
	q.count++
}

// Drain hands over the records in order, some at a time, and closes the queue.
func (q *Queue[T]) Drain(take func(records ...T)) error {
	defer q.Close()
	batch := make([]T, min(q.count, 1<<12))
	for at := int64(0); q.count > 0; q.count -= len(batch) {
		batch = batch[:min(len(batch), q.count)]
		q.spool.Read(bytesOf(batch), at)
		if err := q.spool.Err(); err != nil {
			return err
		}
		take(batch...)
		at += int64(len(bytesOf(batch)))
	}
	return nil
}

// Close lets go of the records.
func (q *Queue[T]) Close() { q.spool.Close() }
