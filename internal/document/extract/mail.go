package extract

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"strings"

	"golang.org/x/net/html/charset"

	"espalier/internal/base/textfile"
	"espalier/internal/document"
)

const maxMailDepth = 8

// fromMail gives a message's body, without the lines that it quotes. Attachments are counted as unread.
func fromMail(data []byte) (document.Document, error) {
	data = bytes.TrimLeft(data, textfile.BOM+"\r\n")
	if bytes.HasPrefix(data, []byte("From ")) {
		_, data, _ = bytes.Cut(data, []byte("\n"))
	}
	var parts mailParts
	message, err := mail.ReadMessage(bytes.NewReader(data))
	if err == nil {
		err = parts.read(textproto.MIMEHeader(message.Header), message.Body, 0)
	}
	if err != nil {
		return document.Document{}, fmt.Errorf("a damaged mail message (%.80s); save it as text", err.Error())
	}
	doc := document.Document{Text: strings.TrimSpace(strings.Join(parts.texts, "\n\n"))}
	if doc.Text == "" && parts.page != "" {
		if doc, err = fromHTML(parts.page); err != nil {
			return doc, err
		}
	}
	words := mime.WordDecoder{CharsetReader: charset.NewReaderLabel}
	if doc.Title, err = words.DecodeHeader(message.Header.Get("Subject")); err != nil {
		doc.Title = message.Header.Get("Subject")
	}
	if parts.attachments > 0 {
		doc.Unread = fmt.Sprintf("the message was read, but not its attachments (%d); save them as files", parts.attachments)
	}
	return doc, nil
}

type mailParts struct {
	texts       []string
	page        string
	attachments int
}

func (p *mailParts) read(header textproto.MIMEHeader, body io.Reader, depth int) error {
	kind, parameters, _ := mime.ParseMediaType(header.Get("Content-Type")) // With none, it is plain text.
	switch {
	case depth > maxMailDepth:
		return errors.New("its parts nest too deep")
	case strings.HasPrefix(kind, "multipart/"):
		for parts := multipart.NewReader(body, parameters["boundary"]); ; {
			part, err := parts.NextRawPart()
			if err == io.EOF { // A wrapped EOF is a message that was cut short.
				return nil
			} else if err != nil {
				return err
			} else if err := p.read(part.Header, part, depth+1); err != nil {
				return err
			}
		}
	case strings.HasPrefix(kind, "image/"), strings.HasSuffix(kind, "-signature"):
		return nil
	case kind != "" && kind != "text/plain" && kind != "text/html":
		p.attachments++
		return nil
	}
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	data, err := io.ReadAll(body)
	if text := textfile.Decode(data, header.Get("Content-Type")); kind == "text/html" {
		p.page = text
	} else {
		p.texts = append(p.texts, withoutQuotes(text))
	}
	return err
}

func withoutQuotes(text string) string {
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, ">From ") { // A mailbox escapes such a line.
			line = line[1:]
		} else if strings.HasPrefix(line, ">") {
			line = ""
		}
		kept.WriteString(strings.TrimRight(line, "\r\n") + "\n")
	}
	return kept.String()
}
