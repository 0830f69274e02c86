"use strict";exports.id=5725,exports.ids=[5725],exports.modules={86311:((R,H,O)=>{O.d(H,{A:()=>M});let j=0,A=0;function I(G){if(++j%10==0&&Date.now()-A>=50){A=Date.now(),setTimeout(G,0);return}const{port1:l,port2:r}=new MessageChannel;
l.onmessage=()=>{l.close(),G()},r.postMessage(void 0)}class M{diff(l,r,t={}){let u;typeof t=="function"?(u=t,t={}):"callback"in t&&(u=t.callback);const w=this.castInput(l,t),N=this.castInput(r,t),f=this.
removeEmpty(this.tokenize(w,t)),s=this.removeEmpty(this.tokenize(N,t));return this.diffWithOptionsObj(f,s,t,u)}diffWithOptionsObj(l,r,t,u){var w;const N=d=>{let x=[];for(let S=d;S;){const D=S.previousComponent;
delete S.previousComponent,x.push(S),S=D}x.reverse(),n&&(x=this.expandDiscarded(x,n,t));let C=this.buildValues(x,r,l);if(C=this.postProcess(C,t),u){I(function(){u(C)});return}else return C};let f=1,s=l.
length+r.length;t.maxEditLength!=null&&(s=Math.min(s,t.maxEditLength));const v=(w=t.timeout)!==null&&w!==void 0?w:1/0,P=Date.now()+v,b=l.map(d=>this.normalizeToken(d,t)),e=r.map(d=>this.normalizeToken(
d,t)),n=this.buildDiscardPlan(l,r,b,e,t),i=n?n.discard.oldSkNorm:b,a=n?n.discard.newSkNorm:e,o=a.length,h=i.length;if(n&&(s-=n.discard.discardedOld+n.discard.discardedNew),s<0){u&&I(function(){u(void 0)});
return}const c={oldPos:-1,lastComponent:void 0};let k=this.extractCommon(c,a,i,0,t);if(c.oldPos+1>=h&&k+1>=o)return N(c.lastComponent);const m=o+1,y=new Array(h+o+3);y[m]=c;let g=-1/0,p=1/0;c.oldPos+1>=
h&&(p=-1),k+1>=o&&(g=1);const F=()=>{for(let d=Math.max(g,-f);d<=Math.min(p,f);d+=2){let x;const C=y[m+d-1],S=y[m+d+1];C&&(y[m+d-1]=void 0);const D=S&&S.oldPos-d<o,L=C&&C.oldPos+1<h;if(!D&&!L){y[m+d]=
void 0;continue}if(!L||D&&C.oldPos<S.oldPos?x=this.addToPath(S,!0,!1,0,t):x=this.addToPath(C,!1,!0,1,t),k=this.extractCommon(x,a,i,d,t),x.oldPos+1>=h&&k+1>=o)return N(x.lastComponent)||!0;y[m+d]=x,x.oldPos+
1>=h&&(p=Math.min(p,d-1)),k+1>=o&&(g=Math.max(g,d+1))}f++};if(u)(function d(){I(function(){if(f>s||Date.now()>P)return u(void 0);F()||d()})})();else for(;f<=s&&Date.now()<=P;){const d=F();if(d)return d}}addToPath(l,r,t,u,w){
const N=l.lastComponent;return N&&!w.oneChangePerToken&&N.added===r&&N.removed===t?{oldPos:l.oldPos+u,lastComponent:{count:N.count+1,added:r,removed:t,previousComponent:N.previousComponent}}:{oldPos:l.
oldPos+u,lastComponent:{count:1,added:r,removed:t,previousComponent:N}}}extractCommon(l,r,t,u,w){const N=r.length,f=t.length;let s=l.oldPos,v=s-u,P=0;for(;v+1<N&&s+1<f&&this.equals(t[s+1],r[v+1],w);)v++,
s++,P++,w.oneChangePerToken&&(l.lastComponent={count:1,previousComponent:l.lastComponent,added:!1,removed:!1});return P&&!w.oneChangePerToken&&(l.lastComponent={count:P,previousComponent:l.lastComponent,
added:!1,removed:!1}),l.oldPos=s,v}equals(l,r,t){return t.comparator?t.comparator(l,r):l===r}normalizeToken(l,r){return r.ignoreCase&&typeof l=="string"?l.toLowerCase():l}buildDiscardPlan(l,r,t,u,w){if(w.
comparator||this.equals!==M.prototype.equals)return;const N=Math.min(t.length,u.length);let f=0;for(;f<N&&t[f]===u[f];)f++;const s=new Set;for(let n=f;n<t.length;n++)s.add(t[n]);const v=new Set;for(let n=f;n<
u.length;n++)v.add(u[n]);function P(n,i){const a=[],o=[];for(let h=f;h<n.length;h++)!Number.isNaN(n[h])&&i.has(n[h])&&(a.push(n[h]),o.push(h));return{skNorm:a,skToOrig:o}}const b=P(t,v),e=P(u,s);return{
prefixLen:f,discard:{oldSkNorm:b.skNorm,newSkNorm:e.skNorm,oldSkToOrig:b.skToOrig,newSkToOrig:e.skToOrig,discardedOld:t.length-f-b.skNorm.length,discardedNew:u.length-f-e.skNorm.length}}}expandDiscarded(l,r,t){
const{prefixLen:u,discard:w}=r,N=u+w.discardedOld+w.oldSkNorm.length,f=u+w.discardedNew+w.newSkNorm.length,s=[];function v(i,a,o){if(t.oneChangePerToken)for(let h=0;h<i;h++)s.push({added:a,removed:o,count:1});else
i&&s.push({added:a,removed:o,count:i})}v(u,!1,!1);let P=0,b=0,e=u,n=u;for(const i of l)if(i.added)b+=i.count;else if(i.removed)P+=i.count;else{let a=0;for(let o=0;o<i.count;o++){const h=w.oldSkToOrig[P++],
c=w.newSkToOrig[b++];(h!==e||c!==n)&&(v(a,!1,!1),a=0,v(h-e,!1,!0),v(c-n,!0,!1)),a++,e=h+1,n=c+1}v(a,!1,!1)}return v(N-e,!1,!0),v(f-n,!0,!1),s}removeEmpty(l){const r=[];for(let t=0;t<l.length;t++)l[t]&&
r.push(l[t]);return r}castInput(l,r){return l}tokenize(l,r){return Array.from(l)}join(l){return l.join("")}postProcess(l,r){return l}get useLongestToken(){return!1}buildValues(l,r,t){const u=l.length;
let w=0,N=0,f=0;for(;w<u;w++){const s=l[w];if(s.removed)s.value=this.join(t.slice(f,f+s.count)),f+=s.count;else{if(!s.added&&this.useLongestToken){let v=r.slice(N,N+s.count);v=v.map(function(P,b){const e=t[f+
b];return e.length>P.length?e:P}),s.value=this.join(v)}else s.value=this.join(r.slice(N,N+s.count));N+=s.count,s.added||(f+=s.count)}}return l}}}),85725:((R,H,O)=>{O.d(H,{YB:()=>f});var j=O(86311);class A extends j.
A{constructor(){super(...arguments),this.tokenize=l}normalizeToken(n,i){return n=super.normalizeToken(n,i),i.ignoreWhitespace?(!i.newlineIsToken||!n.includes(`
`))&&(n=n.trim()):i.ignoreNewlineAtEof&&!i.newlineIsToken&&n.endsWith(`
`)&&(n=n.slice(0,-1)),n}}const I=new A;function M(e,n,i){return I.diff(e,n,i)}function G(e,n,i){return i=generateOptions(i,{ignoreWhitespace:!0}),I.diff(e,n,i)}function l(e,n){if(n.stripTrailingCr&&(e=
e.replace(/\r\n/g,`
`)),n.newlineIsToken){const i=e.split(/(\n|\r\n)/);return i[i.length-1]||i.pop(),i}return e.match(/.*?\n|.+$/gs)||[]}function r(e){if(e.startsWith(" ")||e.endsWith(" "))return!0;for(let n=0;n<e.length;n++)
if(e[n]<" "||e[n]>"~"||e[n]==='"'||e[n]==="\\")return!0;return!1}function t(e){if(!r(e))return e;let n='"';const i=new TextEncoder().encode(e);let a=0;for(;a<i.length;){const o=i[a];o===7?n+="\\a":o===
8?n+="\\b":o===9?n+="\\t":o===10?n+="\\n":o===11?n+="\\v":o===12?n+="\\f":o===13?n+="\\r":o===34?n+='\\"':o===92?n+="\\\\":o>=32&&o<=126?n+=String.fromCharCode(o):n+="\\"+o.toString(8).padStart(3,"0"),
a++}return n+='"',n}const u={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0},w={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0},N={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!1};
function f(e,n,i,a,o,h,c){let k;c?typeof c=="function"?k={callback:c}:k=c:k={};const{context:m=4}=k;if(k.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation functions,\
 only with diffing functions");if(k.callback){const{callback:g}=k;M(i,a,{...k,callback:p=>{const F=y(p);g(F)}})}else return y(M(i,a,k));function y(g){if(!g)return;g.push({value:"",lines:[]});function p(L){
return L.map(function(T){return" "+T})}const F=[];let d=0,x=0,C=[],S=1,D=1;for(let L=0;L<g.length;L++){const T=g[L],E=T.lines||b(T.value);if(T.lines=E,T.added||T.removed){if(!d){const _=g[L-1];d=S,x=D,
_&&(C=m>0?p(_.lines.slice(-m)):[],d-=C.length,x-=C.length)}for(const _ of E)C.push((T.added?"+":"-")+_);T.added?D+=E.length:S+=E.length}else{if(d)if(E.length<=m*2&&L<g.length-2)for(const _ of p(E))C.push(
_);else{const _=Math.min(E.length,m);for(const q of p(E.slice(0,_)))C.push(q);const W={oldStart:d,oldLines:S-d+_,newStart:x,newLines:D-x+_,lines:C};F.push(W),d=0,x=0,C=[]}S+=E.length,D+=E.length}}for(const L of F)
for(let T=0;T<L.lines.length;T++)L.lines[T].endsWith(`
`)?L.lines[T]=L.lines[T].slice(0,-1):(L.lines.splice(T+1,0,"\\ No newline at end of file"),T++);return{oldFileName:e,newFileName:n,oldHeader:o,newHeader:h,hunks:F}}}function s(e,n){var i,a,o,h,c,k;if(n||
(n=u),Array.isArray(e)){if(e.length>1&&!n.includeFileHeaders&&!e.every(g=>g.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool t\
rying to apply the patch know which changes are to which file?)");return e.map(g=>s(g,n)).join(`
`)}const m=[];if(e.isGit){if(n=u,!e.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!e.newFileName)throw new Error("newFileName must be specified for Git patches");let g=e.
oldFileName,p=e.newFileName;if(e.isCreate&&g==="/dev/null"?g=p.replace(/^b\//,"a/"):e.isDelete&&p==="/dev/null"&&(p=g.replace(/^a\//,"b/")),m.push("diff --git "+t(g)+" "+t(p)),e.isDelete&&m.push("dele\
ted file mode "+((i=e.oldMode)!==null&&i!==void 0?i:"100644")),e.isCreate&&m.push("new file mode "+((a=e.newMode)!==null&&a!==void 0?a:"100644")),e.oldMode&&e.newMode&&!e.isDelete&&!e.isCreate&&(m.push(
"old mode "+e.oldMode),m.push("new mode "+e.newMode)),e.isRename&&(m.push("rename from "+t(((o=e.oldFileName)!==null&&o!==void 0?o:"").replace(/^a\//,""))),m.push("rename to "+t(((h=e.newFileName)!==null&&
h!==void 0?h:"").replace(/^b\//,"")))),e.isCopy&&(m.push("copy from "+t(((c=e.oldFileName)!==null&&c!==void 0?c:"").replace(/^a\//,""))),m.push("copy to "+t(((k=e.newFileName)!==null&&k!==void 0?k:"").
replace(/^b\//,"")))),e.isBinary){const F=e.isCreate?"/dev/null":e.oldFileName,d=e.isDelete?"/dev/null":e.newFileName;m.push("Binary files "+t(F)+" and "+t(d)+" differ")}}else n.includeIndex&&e.oldFileName==
e.newFileName&&e.oldFileName!==void 0&&m.push("Index: "+t(e.oldFileName)),n.includeUnderline&&m.push("===================================================================");const y=e.hunks.length>0;n.includeFileHeaders&&
e.oldFileName!==void 0&&e.newFileName!==void 0&&(!e.isGit||y)&&(m.push("--- "+t(e.oldFileName)+(e.oldHeader?"	"+e.oldHeader:"")),m.push("+++ "+t(e.newFileName)+(e.newHeader?"	"+e.newHeader:"")));for(let g=0;g<
e.hunks.length;g++){const p=e.hunks[g],F=p.oldLines===0?p.oldStart-1:p.oldStart,d=p.newLines===0?p.newStart-1:p.newStart;m.push("@@ -"+F+","+p.oldLines+" +"+d+","+p.newLines+" @@");for(const x of p.lines)
m.push(x)}return m.join(`
`)+`
`}function v(e,n,i,a,o,h,c){if(typeof c=="function"&&(c={callback:c}),c?.callback){const{callback:k}=c;f(e,n,i,a,o,h,{...c,callback:m=>{k(m?s(m,c.headerOptions):void 0)}})}else{const k=f(e,n,i,a,o,h,c);
return k?s(k,c?.headerOptions):void 0}}function P(e,n,i,a,o,h){return v(e,e,n,i,a,o,h)}function b(e){const n=e.endsWith(`
`),i=e.split(`
`).map(a=>a+`
`);return n?i.pop():i.push(i.pop().slice(0,-1)),i}})};
