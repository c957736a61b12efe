package fetchtest

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strconv"
	"strings"
)

// BraveKey is the only key that the stand-in accepts.
const BraveKey = "stand-in-key"

// pageSize is small, so that few texts need paging.
const pageSize = 2

type object = map[string]any

func send(w http.ResponseWriter, reply object) {
	_ = json.NewEncoder(w).Encode(reply) // the client may have gone
}

func number(text string) int {
	value, _ := strconv.Atoi(text)
	return value
}

// text gives a text by its id, which counts from 1.
func (s *Server) text(id string) string { return s.Texts[number(id)-1] }

// find gives the ids of one page of the texts that hold a phrase.
func (s *Server) find(phrase string, offset int) (ids []int, more bool) {
	for i, text := range s.Texts {
		if strings.Contains(strings.ToLower(strings.ReplaceAll(text, ",", "")), strings.Trim(phrase, `"`)) {
			ids = append(ids, i+1)
		}
	}
	ids = ids[min(offset, len(ids)):]
	return ids[:min(pageSize, len(ids))], len(ids) > pageSize
}

func (s *Server) mediaWiki(w http.ResponseWriter, r *http.Request) {
	switch id, offset := r.FormValue("pageids"), number(r.FormValue("sroffset")); {
	case !regexp.MustCompile(`^\S+/\S+ \(.*(@|https?:).*\)`).MatchString(r.UserAgent()):
		http.Error(w, "Please set a user-agent", http.StatusForbidden)
	case r.FormValue("format") != "json" || r.FormValue("formatversion") != "2" || offset > 0 && r.FormValue("continue") != "-||":
		send(w, object{"error": object{"code": "badvalue", "info": "Unrecognized value."}})
	case r.FormValue("action") == "parse":
		text := html.EscapeString(s.text(r.FormValue("pageid")))
		send(w, object{"parse": object{"text": `<div class="mw-parser-output"><p>` + text + "</p></div>"}})
	case id != "" && s.NoExtracts:
		send(w, object{
			"warnings": object{"main": object{"warnings": "Unrecognized parameters: explaintext, exsectionformat."}},
			"query":    object{"pages": []object{{"title": "Page " + id, "fullurl": s.URL + "/wiki/Page_" + id}}},
		})
	case id != "":
		send(w, object{"query": object{"pages": []object{{"title": "Page " + id, "extract": s.text(id), "fullurl": s.URL +
			"/wiki/Page_" + id}}}})
	default:
		ids, more := s.find(r.FormValue("srsearch"), offset)
		hits := []object{}
		for _, id := range ids {
			hits = append(hits, object{"ns": 0, "title": fmt.Sprint("Page ", id), "pageid": id})
		}
		reply := object{"query": object{"search": hits}}
		if more {
			reply["continue"] = object{"sroffset": offset + pageSize, "continue": "-||"}
		}
		send(w, reply)
	}
}

// europePMC ignores "such as", as the real service may. Texts with an even id are open access.
func (s *Server) europePMC(w http.ResponseWriter, r *http.Request) {
	offset := number(strings.TrimPrefix(r.FormValue("cursorMark"), "A+/="))
	ids, more := s.find(strings.ReplaceAll(r.FormValue("query"), " such as", ""), offset)
	results := []object{}
	for _, id := range ids {
		results = append(results, object{
			"id": strconv.Itoa(id), "source": "MED", "pmcid": fmt.Sprint("PMC", id), "title": fmt.Sprintf("Page <i>%d</i>", id),
			"abstractText": "<h4>Results</h4>" + s.Texts[id-1], "isOpenAccess": []string{"Y", "N"}[id%2],
		})
	}
	reply := object{"hitCount": len(ids), "resultList": object{"result": results}}
	if more {
		reply["nextCursorMark"] = fmt.Sprint("A+/=", offset+pageSize)
	}
	send(w, reply)
}

func (s *Server) fullText(w http.ResponseWriter, r *http.Request) {
	const article = `<?xml version="1.0"?><article><front><article-meta><title-group><article-title>Whole</article-title></title-group>` +
		`</article-meta></front><body><p>%s</p><p>The whole article.</p></body></article>`
	fmt.Fprintf(w, article, s.text(strings.TrimPrefix(r.PathValue("id"), "PMC")))
}

func (s *Server) links(ids []int) []object {
	links := []object{}
	for _, id := range ids {
		links = append(links, object{"url": fmt.Sprintf("%s/page/%d", s.URL, id), "title": fmt.Sprint("Page ", id)})
	}
	return links
}

func (s *Server) searxng(w http.ResponseWriter, r *http.Request) {
	ids, _ := s.find(r.FormValue("q"), (number(r.FormValue("pageno"))-1)*pageSize)
	send(w, object{"query": r.FormValue("q"), "results": s.links(ids), "unresponsive_engines": []any{}})
}

func (s *Server) brave(w http.ResponseWriter, r *http.Request) {
	page := number(r.FormValue("offset"))
	if key := r.Header.Get("X-Subscription-Token"); key != BraveKey || page > 9 {
		w.WriteHeader(http.StatusUnprocessableEntity)
		send(w, object{"type": "ErrorResponse", "error": object{"status": 422, "code": "VALIDATION", "detail": "bad request with " + key}})
		return
	}
	w.Header().Set("X-RateLimit-Limit", "1, 15000")
	w.Header().Set("X-RateLimit-Remaining", "0, 14000")
	w.Header().Set("X-RateLimit-Reset", "1, 1419704")
	ids, more := s.find(r.FormValue("q"), page*pageSize)
	reply := object{"query": object{"original": r.FormValue("q"), "more_results_available": more}}
	if len(ids) > 0 {
		reply["web"] = object{"results": s.links(ids)}
	}
	send(w, reply)
}
