// What fifteen years of editors and plugins leave in a blog.
import {UPLOADS} from './wxr.ts'

export const CLASSIC = `Premier paragraphe, sans balise&nbsp;: l&rsquo;été à la mer.
Deuxième ligne du <b>même <i>paragraphe</i></b>.

&nbsp;

<!--more-->
<center><font color="red" size="4">Annonce <u>centrée</u></font></center>
<div><div style="text-align: justify;"><span style="font-weight: bold;">Gras</span> par style</div><div>autre division</div></div>
<!--nextpage-->
<h1>Grand titre</h1>
<ul>
<li>Farine
<ol>
<li>tamisée</li>
</ol>
</li>
<li>Beurre</li>
</ul>
<blockquote>Citation fameuse <cite>Anonyme</cite></blockquote>
<pre class="brush: php">if ($a &lt; 2) {

    echo $b[0];
}</pre>
[caption id="attachment_90" align="alignleft" width="300"]<a href="${UPLOADS}/2011/05/plage.png"><img src="${UPLOADS}/2011/05/plage-300x200.png" alt="Sable" /></a> La plage déserte[/caption]

<table><tr><th>Jour</th><th>Marée</th></tr><tr><td>Lundi</td><td>haute<br>puis basse</td></tr><tr><td colspan="2">Fermé mardi</td></tr></table>
<table><tr><td><img src="${UPLOADS}/2011/05/plage.png"></td><td>Texte voisin</td></tr></table>
<dl><dt>Estran</dt><dd>zone découverte</dd></dl>
Il écrivit ortografe [sic] dans a[i]]> puis <code>[gallery]</code> et {email}.

[one_half]Colonne gauche[/one_half][one_half_last]Colonne droite[/one_half_last]
[vc_row][vc_column_text]Texte du constructeur[/vc_column_text][/vc_row]
<p onclick="steal()">Phrase <a href="javascript:steal()">piégée</a> <unknown>mais</unknown> gardée<script>steal()</script></p>`

export const BLOCKS = `<!-- wp:paragraph -->
<p>Un paragraphe
sur deux lignes<sup data-fn="a1" class="fn"><a href="#fn-a1">1</a></sup></p>
<!-- /wp:paragraph -->

<!-- wp:columns --><div class="wp-block-columns"><!-- wp:column --><div class="wp-block-column"><!-- wp:heading {"level":3} -->
<h3>Colonne titrée</h3>
<!-- /wp:heading --></div><!-- /wp:column --></div><!-- /wp:columns -->

<!-- wp:gallery --><figure class="wp-block-gallery"><!-- wp:image --><figure class="wp-block-image"><img src="${UPLOADS}/2011/05/plage-150x150.png" alt=""/><figcaption>Matin</figcaption></figure><!-- /wp:image --><!-- wp:image --><figure class="wp-block-image"><img src="${UPLOADS}/2011/05/%C3%A9t%C3%A9.png" alt=""/></figure><!-- /wp:image --><figcaption class="blocks-gallery-caption">Deux vues</figcaption></figure><!-- /wp:gallery -->

<!-- wp:embed {"url":"https://youtu.be/aqz-KE-bpKQ?t=90"} --><figure class="wp-block-embed"><div class="wp-block-embed__wrapper">
https://youtu.be/aqz-KE-bpKQ?t=90
</div><figcaption>Le film</figcaption></figure><!-- /wp:embed -->

<!-- wp:code --><pre class="wp-block-code"><code lang="html">&lt;script&gt;run()&lt;/script&gt;</code></pre><!-- /wp:code -->

<!-- wp:details --><details><summary>Question posée</summary><p>Réponse donnée</p></details><!-- /wp:details -->

<!-- wp:buttons --><div class="wp-block-buttons"><div class="wp-block-button"><a class="wp-block-button__link" href="https://shop.example/">Commander ici</a></div></div><!-- /wp:buttons -->

<!-- wp:block {"ref":80} /-->

<!-- wp:latest-posts /-->

<!-- wp:footnotes /-->`
