// Written in the shape of what Word and Google Docs put on the clipboard, less most of the styles.
const wordItem = (list, level, marker, text) => `
<p class=MsoListParagraphCxSpMiddle style='text-indent:-.25in;mso-list:${list} level${level} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]>${text}<o:p></o:p></p>`

const wordCell = (...lines) => `
  <td width=208 valign=top style='border:solid windowtext 1.0pt;padding:0in 5.4pt'>
  ${lines.map((line) => `<p class=MsoNormal>${line}<o:p></o:p></p>`).join('\n')}
  </td>`

export const WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"
xmlns:w="urn:schemas-microsoft-com:office:word" xmlns="http://www.w3.org/TR/REC-html40">
<head><meta name=ProgId content=Word.Document>
<!--[if gte mso 9]><xml><w:WordDocument><w:View>Normal</w:View></w:WordDocument></xml><![endif]-->
<style><!--
p.MsoNormal {margin:0in; font-size:12.0pt;}
@list l0:level1 {mso-level-number-format:bullet; mso-level-text:\\F0B7;}
@list l0:level2 {mso-level-number-format:bullet; mso-level-text:o;}
@list l1:level1 {mso-level-tab-stop:none; mso-level-number-position:left;}
--></style></head>
<body lang=EN-US style='tab-interval:.5in'>
<!--StartFragment-->
<h1><a name="_Toc1">Planting a hedge</a><o:p></o:p></h1>
<p class=MsoNormal>Dig in <b>late autumn</b>, as <a href="https://example.com/guide">the
guide</a> and <a href="file:///C:/Users/ann/notes.docx">my notes</a> say.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<h2>What you need<o:p></o:p></h2>
${wordItem('l0', 1, '·', 'A spade')}
${wordItem('l0', 2, 'o', 'A sharp one')}
${wordItem('l1', 1, '1.', 'Dig')}
${wordItem('l1', 1, '2.', 'Plant')}
<table class=MsoTableGrid border=1 cellspacing=0 cellpadding=0>
 <tr style='mso-yfti-irow:0'>${wordCell('<b>Plant</b>')}${wordCell('Spacing')}</tr>
 <tr style='mso-yfti-irow:1'>${wordCell('Beech')}${wordCell('45\ncm', 'in two rows')}</tr>
</table>
<p class=MsoNormal>Water well.<o:p></o:p></p>
<!--EndFragment-->
</body></html>`

const run = (text, weight = 400) =>
  `<span style="font-size:11pt;font-family:Arial,sans-serif;font-weight:${weight};font-style:normal;text-decoration:none;white-space:pre;white-space:pre-wrap;">${text}</span>`
const line = (inner) => `<p dir="ltr" style="line-height:1.38;margin-top:0pt;">${inner}</p>`
const item = (text, level = 1) => `<li dir="ltr" aria-level="${level}">${line(run(text))}</li>`
const cell = (...lines) =>
  `<td style="padding:5pt;">${lines.map((text) => line(run(text))).join('')}</td>`

export const GOOGLE_DOCS = [
  '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1a2b3c4d-7fff">',
  `<h1 dir="ltr">${run('Planting a hedge')}</h1>`,
  line(
    `${run('Dig in ')}${run('late autumn', 700)}${run(', as ')}<a href="https://example.com/guide" style="text-decoration:none;">${run('the guide')}</a>${run(' and ')}<a href="#heading=h.abc">${run('my notes')}</a>${run(' say.')}`,
  ),
  `<br><h2 dir="ltr">${run('What you need')}</h2>`,
  `<ul>${item('A spade')}<ul>${item('A sharp one', 2)}</ul></ul><ol>${item('Dig')}${item('Plant')}</ol>`,
  '<div dir="ltr" align="left"><table style="border:none;"><colgroup><col><col></colgroup><tbody>',
  `<tr>${cell('Plant')}${cell('Spacing')}</tr><tr>${cell('Beech')}${cell('45 cm', 'in two rows')}</tr>`,
  `</tbody></table></div>${line(run('Water well.'))}</b><br class="Apple-interchange-newline">`,
].join('')
