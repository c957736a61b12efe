package textfile

import (
	"net/url"
	"path/filepath"
	"strings"
)

// URL gives the file: URL of an absolute path. A Windows drive needs a slash before it.
func URL(absolute string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}).String()
}
