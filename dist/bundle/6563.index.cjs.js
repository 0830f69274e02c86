"use strict";exports.id=6563,exports.ids=[6563],exports.modules={76563:((Q,R,W)=>{W.d(R,{YB:()=>I});let q=0,M=0;function E(n){if(++q%10==0&&Date.now()-M>=50){M=Date.now(),setTimeout(n,0);return}const{port1:e,port2:t}=new MessageChannel;
e.onmessage=()=>{e.close(),n()},t.postMessage(void 0)}class D{diff(e,t,i={}){let o;typeof i=="function"?(o=i,i={}):"callback"in i&&(o=i.callback);const f=this.castInput(e,i),r=this.castInput(t,i),s=this.
removeEmpty(this.tokenize(f,i)),l=this.removeEmpty(this.tokenize(r,i));return this.diffWithOptionsObj(s,l,i,o)}diffWithOptionsObj(e,t,i,o){var f;const r=N=>{let T=[];for(let S=N;S;){const y=S.previousComponent;
delete S.previousComponent,T.push(S),S=y}T.reverse(),d&&(T=this.expandDiscarded(T,d,i));let L=this.buildValues(T,t,e);if(L=this.postProcess(L,i),o){E(function(){o(L)});return}else return L};let s=1,l=e.
length+t.length;i.maxEditLength!=null&&(l=Math.min(l,i.maxEditLength));const c=(f=i.timeout)!==null&&f!==void 0?f:1/0,u=Date.now()+c,a=e.map(N=>this.normalizeToken(N,i)),h=t.map(N=>this.normalizeToken(
N,i)),d=this.buildDiscardPlan(e,t,a,h,i),g=d?d.discard.oldSkNorm:a,w=d?d.discard.newSkNorm:h,v=w.length,m=g.length;if(d&&(l-=d.discard.discardedOld+d.discard.discardedNew),l<0){o&&E(function(){o(void 0)});
return}const k={oldPos:-1,lastComponent:void 0};let p=this.extractCommon(k,w,g,0,i);if(k.oldPos+1>=m&&p+1>=v)return r(k.lastComponent);const x=v+1,C=new Array(m+v+3);C[x]=k;let b=-1/0,F=1/0;k.oldPos+1>=
m&&(F=-1),p+1>=v&&(b=1);const j=()=>{for(let N=Math.max(b,-s);N<=Math.min(F,s);N+=2){let T;const L=C[x+N-1],S=C[x+N+1];L&&(C[x+N-1]=void 0);const y=S&&S.oldPos-N<v,G=L&&L.oldPos+1<m;if(!y&&!G){C[x+N]=
void 0;continue}if(!G||y&&L.oldPos<S.oldPos?T=this.addToPath(S,!0,!1,0,i):T=this.addToPath(L,!1,!0,1,i),p=this.extractCommon(T,w,g,N,i),T.oldPos+1>=m&&p+1>=v)return r(T.lastComponent)||!0;C[x+N]=T,T.oldPos+
1>=m&&(F=Math.min(F,N-1)),p+1>=v&&(b=Math.max(b,N+1))}s++};if(o)(function N(){E(function(){if(s>l||Date.now()>u)return o(void 0);j()||N()})})();else for(;s<=l&&Date.now()<=u;){const N=j();if(N)return N}}addToPath(e,t,i,o,f){
const r=e.lastComponent;return r&&!f.oneChangePerToken&&r.added===t&&r.removed===i?{oldPos:e.oldPos+o,lastComponent:{count:r.count+1,added:t,removed:i,previousComponent:r.previousComponent}}:{oldPos:e.
oldPos+o,lastComponent:{count:1,added:t,removed:i,previousComponent:r}}}extractCommon(e,t,i,o,f){const r=t.length,s=i.length;let l=e.oldPos,c=l-o,u=0;for(;c+1<r&&l+1<s&&this.equals(i[l+1],t[c+1],f);)c++,
l++,u++,f.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return u&&!f.oneChangePerToken&&(e.lastComponent={count:u,previousComponent:e.lastComponent,
added:!1,removed:!1}),e.oldPos=l,c}equals(e,t,i){return i.comparator?i.comparator(e,t):e===t}normalizeToken(e,t){return t.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,t,i,o,f){if(f.
comparator||this.equals!==D.prototype.equals)return;const r=Math.min(i.length,o.length);let s=0;for(;s<r&&i[s]===o[s];)s++;const l=new Set;for(let d=s;d<i.length;d++)l.add(i[d]);const c=new Set;for(let d=s;d<
o.length;d++)c.add(o[d]);function u(d,g){const w=[],v=[];for(let m=s;m<d.length;m++)!Number.isNaN(d[m])&&g.has(d[m])&&(w.push(d[m]),v.push(m));return{skNorm:w,skToOrig:v}}const a=u(i,c),h=u(o,l);return{
prefixLen:s,discard:{oldSkNorm:a.skNorm,newSkNorm:h.skNorm,oldSkToOrig:a.skToOrig,newSkToOrig:h.skToOrig,discardedOld:i.length-s-a.skNorm.length,discardedNew:o.length-s-h.skNorm.length}}}expandDiscarded(e,t,i){
const{prefixLen:o,discard:f}=t,r=o+f.discardedOld+f.oldSkNorm.length,s=o+f.discardedNew+f.newSkNorm.length,l=[];function c(g,w,v){if(i.oneChangePerToken)for(let m=0;m<g;m++)l.push({added:w,removed:v,count:1});else
g&&l.push({added:w,removed:v,count:g})}c(o,!1,!1);let u=0,a=0,h=o,d=o;for(const g of e)if(g.added)a+=g.count;else if(g.removed)u+=g.count;else{let w=0;for(let v=0;v<g.count;v++){const m=f.oldSkToOrig[u++],
k=f.newSkToOrig[a++];(m!==h||k!==d)&&(c(w,!1,!1),w=0,c(m-h,!1,!0),c(k-d,!0,!1)),w++,h=m+1,d=k+1}c(w,!1,!1)}return c(r-h,!1,!0),c(s-d,!0,!1),l}removeEmpty(e){const t=[];for(let i=0;i<e.length;i++)e[i]&&
t.push(e[i]);return t}castInput(e,t){return e}tokenize(e,t){return Array.from(e)}join(e){return e.join("")}postProcess(e,t){return e}get useLongestToken(){return!1}buildValues(e,t,i){const o=e.length;
let f=0,r=0,s=0;for(;f<o;f++){const l=e[f];if(l.removed)l.value=this.join(i.slice(s,s+l.count)),s+=l.count;else{if(!l.added&&this.useLongestToken){let c=t.slice(r,r+l.count);c=c.map(function(u,a){const h=i[s+
a];return h.length>u.length?h:u}),l.value=this.join(c)}else l.value=this.join(t.slice(r,r+l.count));r+=l.count,l.added||(s+=l.count)}}return e}}class z extends D{constructor(){super(...arguments),this.
tokenize=U}normalizeToken(e,t){return e=super.normalizeToken(e,t),t.ignoreWhitespace?(!t.newlineIsToken||!e.includes(`
`))&&(e=e.trim()):t.ignoreNewlineAtEof&&!t.newlineIsToken&&e.endsWith(`
`)&&(e=e.slice(0,-1)),e}}const O=new z;function H(n,e,t){return O.diff(n,e,t)}function $(n,e,t){return t=generateOptions(t,{ignoreWhitespace:!0}),O.diff(n,e,t)}function U(n,e){if(e.stripTrailingCr&&(n=
n.replace(/\r\n/g,`
`)),e.newlineIsToken){const t=n.split(/(\n|\r\n)/);return t[t.length-1]||t.pop(),t}return n.match(/.*?\n|.+$/gs)||[]}function V(n){if(n.startsWith(" ")||n.endsWith(" "))return!0;for(let e=0;e<n.length;e++)
if(n[e]<" "||n[e]>"~"||n[e]==='"'||n[e]==="\\")return!0;return!1}function P(n){if(!V(n))return n;let e='"';const t=new TextEncoder().encode(n);let i=0;for(;i<t.length;){const o=t[i];o===7?e+="\\a":o===
8?e+="\\b":o===9?e+="\\t":o===10?e+="\\n":o===11?e+="\\v":o===12?e+="\\f":o===13?e+="\\r":o===34?e+='\\"':o===92?e+="\\\\":o>=32&&o<=126?e+=String.fromCharCode(o):e+="\\"+o.toString(8).padStart(3,"0"),
i++}return e+='"',e}const A={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0},J={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0},K={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!1};
function I(n,e,t,i,o,f,r){let s;r?typeof r=="function"?s={callback:r}:s=r:s={};const{context:l=4}=s;if(s.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation functions,\
 only with diffing functions");if(s.callback){const{callback:u}=s;H(t,i,{...s,callback:a=>{const h=c(a);u(h)}})}else return c(H(t,i,s));function c(u){if(!u)return;u.push({value:"",lines:[]});function a(k){
return k.map(function(p){return" "+p})}const h=[];let d=0,g=0,w=[],v=1,m=1;for(let k=0;k<u.length;k++){const p=u[k],x=p.lines||Y(p.value);if(p.lines=x,p.added||p.removed){if(!d){const C=u[k-1];d=v,g=m,
C&&(w=l>0?a(C.lines.slice(-l)):[],d-=w.length,g-=w.length)}for(const C of x)w.push((p.added?"+":"-")+C);p.added?m+=x.length:v+=x.length}else{if(d)if(x.length<=l*2&&k<u.length-2)for(const C of a(x))w.push(
C);else{const C=Math.min(x.length,l);for(const F of a(x.slice(0,C)))w.push(F);const b={oldStart:d,oldLines:v-d+C,newStart:g,newLines:m-g+C,lines:w};h.push(b),d=0,g=0,w=[]}v+=x.length,m+=x.length}}for(const k of h)
for(let p=0;p<k.lines.length;p++)k.lines[p].endsWith(`
`)?k.lines[p]=k.lines[p].slice(0,-1):(k.lines.splice(p+1,0,"\\ No newline at end of file"),p++);return{oldFileName:n,newFileName:e,oldHeader:o,newHeader:f,hunks:h}}}function _(n,e){var t,i,o,f,r,s;if(e||
(e=A),Array.isArray(n)){if(n.length>1&&!e.includeFileHeaders&&!n.every(u=>u.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool t\
rying to apply the patch know which changes are to which file?)");return n.map(u=>_(u,e)).join(`
`)}const l=[];if(n.isGit){if(e=A,!n.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!n.newFileName)throw new Error("newFileName must be specified for Git patches");let u=n.
oldFileName,a=n.newFileName;if(n.isCreate&&u==="/dev/null"?u=a.replace(/^b\//,"a/"):n.isDelete&&a==="/dev/null"&&(a=u.replace(/^a\//,"b/")),l.push("diff --git "+P(u)+" "+P(a)),n.isDelete&&l.push("dele\
ted file mode "+((t=n.oldMode)!==null&&t!==void 0?t:"100644")),n.isCreate&&l.push("new file mode "+((i=n.newMode)!==null&&i!==void 0?i:"100644")),n.oldMode&&n.newMode&&!n.isDelete&&!n.isCreate&&(l.push(
"old mode "+n.oldMode),l.push("new mode "+n.newMode)),n.isRename&&(l.push("rename from "+P(((o=n.oldFileName)!==null&&o!==void 0?o:"").replace(/^a\//,""))),l.push("rename to "+P(((f=n.newFileName)!==null&&
f!==void 0?f:"").replace(/^b\//,"")))),n.isCopy&&(l.push("copy from "+P(((r=n.oldFileName)!==null&&r!==void 0?r:"").replace(/^a\//,""))),l.push("copy to "+P(((s=n.newFileName)!==null&&s!==void 0?s:"").
replace(/^b\//,"")))),n.isBinary){const h=n.isCreate?"/dev/null":n.oldFileName,d=n.isDelete?"/dev/null":n.newFileName;l.push("Binary files "+P(h)+" and "+P(d)+" differ")}}else e.includeIndex&&n.oldFileName==
n.newFileName&&n.oldFileName!==void 0&&l.push("Index: "+P(n.oldFileName)),e.includeUnderline&&l.push("===================================================================");const c=n.hunks.length>0;e.includeFileHeaders&&
n.oldFileName!==void 0&&n.newFileName!==void 0&&(!n.isGit||c)&&(l.push("--- "+P(n.oldFileName)+(n.oldHeader?"	"+n.oldHeader:"")),l.push("+++ "+P(n.newFileName)+(n.newHeader?"	"+n.newHeader:"")));for(let u=0;u<
n.hunks.length;u++){const a=n.hunks[u],h=a.oldLines===0?a.oldStart-1:a.oldStart,d=a.newLines===0?a.newStart-1:a.newStart;l.push("@@ -"+h+","+a.oldLines+" +"+d+","+a.newLines+" @@");for(const g of a.lines)
l.push(g)}return l.join(`
`)+`
`}function B(n,e,t,i,o,f,r){if(typeof r=="function"&&(r={callback:r}),r?.callback){const{callback:s}=r;I(n,e,t,i,o,f,{...r,callback:l=>{s(l?_(l,r.headerOptions):void 0)}})}else{const s=I(n,e,t,i,o,f,r);
return s?_(s,r?.headerOptions):void 0}}function X(n,e,t,i,o,f){return B(n,n,e,t,i,o,f)}function Y(n){const e=n.endsWith(`
`),t=n.split(`
`).map(i=>i+`
`);return e?t.pop():t.push(t.pop().slice(0,-1)),t}})};
