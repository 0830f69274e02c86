exports.id=180,exports.ids=[180],exports.modules={57349:((I,b,u)=>{"use strict";var g=u(41127),y=u(63301),p=u(84454),m=u(92223),h=u(87103),f=u(90334),c=u(13142);function l(i,t,s,e,n,r){const a=s.type===
"block-map"?h.resolveBlockMap(i,t,s,e,r):s.type==="block-seq"?f.resolveBlockSeq(i,t,s,e,r):c.resolveFlowCollection(i,t,s,e,r),d=a.constructor;return n==="!"||n===d.tagName?(a.tag=d.tagName,a):(n&&(a.tag=
n),a)}function o(i,t,s,e,n){const r=e.tag,a=r?t.directives.tagName(r.source,A=>n(r,"TAG_RESOLVE_FAILED",A)):null;if(s.type==="block-seq"){const{anchor:A,newlineAfterProp:C}=e,L=A&&r?A.offset>r.offset?
A:r:A??r;L&&(!C||C.offset<L.offset)&&n(L,"MISSING_CHAR","Missing newline after block sequence props")}const d=s.type==="block-map"?"map":s.type==="block-seq"?"seq":s.start.source==="{"?"map":"seq";if(!r||
!a||a==="!"||a===p.YAMLMap.tagName&&d==="map"||a===m.YAMLSeq.tagName&&d==="seq")return l(i,t,s,n,a);let S=t.schema.tags.find(A=>A.tag===a&&A.collection===d);if(!S){const A=t.schema.knownTags[a];if(A?.
collection===d)t.schema.tags.push(Object.assign({},A,{default:!1})),S=A;else return A?n(r,"BAD_COLLECTION_TYPE",`${A.tag} used for ${d} collection, but expects ${A.collection??"scalar"}`,!0):n(r,"TAG_\
RESOLVE_FAILED",`Unresolved tag: ${a}`,!0),l(i,t,s,n,a)}const v=l(i,t,s,n,a,S),w=S.resolve?.(v,A=>n(r,"TAG_RESOLVE_FAILED",A),t.options)??v,N=g.isNode(w)?w:new y.Scalar(w);return N.range=v.range,N.tag=
a,S?.format&&(N.format=S.format),N}b.composeCollection=o}),23683:((I,b,u)=>{"use strict";var g=u(3021),y=u(45937),p=u(17788),m=u(34631);function h(f,c,{offset:l,start:o,value:i,end:t},s){const e=Object.
assign({_directives:c},f),n=new g.Document(void 0,e),r={atKey:!1,atRoot:!0,directives:n.directives,options:n.options,schema:n.schema},a=m.resolveProps(o,{indicator:"doc-start",next:i??t?.[0],offset:l,
onError:s,parentIndent:0,startOnNewline:!0});a.found&&(n.directives.docStart=!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!a.hasNewline&&s(a.end,"MISSING_CHAR","Block collection cannot start on\
 same line with directives-end marker")),n.contents=i?y.composeNode(r,i,a,s):y.composeEmptyNode(r,a.end,o,null,a,s);const d=n.contents.range[2],S=p.resolveEnd(t,d,!1,s);return S.comment&&(n.comment=S.
comment),n.range=[l,d,S.offset],n}b.composeDoc=h}),45937:((I,b,u)=>{"use strict";var g=u(4065),y=u(41127),p=u(57349),m=u(5413),h=u(17788),f=u(22599);const c={composeNode:l,composeEmptyNode:o};function l(t,s,e,n){
const r=t.atKey,{spaceBefore:a,comment:d,anchor:S,tag:v}=e;let w,N=!0;switch(s.type){case"alias":w=i(t,s,n),(S||v)&&n(s,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"\
single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":w=m.composeScalar(t,s,v,n),S&&(w.anchor=S.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{w=p.composeCollection(
c,t,s,e,n),S&&(w.anchor=S.source.substring(1))}catch(A){const C=A instanceof Error?A.message:String(A);n(s,"RESOURCE_EXHAUSTION",C)}break;default:{const A=s.type==="error"?s.message:`Unsupported token\
 (type: ${s.type})`;n(s,"UNEXPECTED_TOKEN",A),N=!1}}return w??(w=o(t,s.offset,void 0,null,e,n)),S&&w.anchor===""&&n(S,"BAD_ALIAS","Anchor cannot be an empty string"),r&&t.options.stringKeys&&(!y.isScalar(
w)||typeof w.value!="string"||w.tag&&w.tag!=="tag:yaml.org,2002:str")&&n(v??s,"NON_STRING_KEY","With stringKeys, all keys must be strings"),a&&(w.spaceBefore=!0),d&&(s.type==="scalar"&&s.source===""?w.
comment=d:w.commentBefore=d),t.options.keepSourceTokens&&N&&(w.srcToken=s),w}function o(t,s,e,n,{spaceBefore:r,comment:a,anchor:d,tag:S,end:v},w){const N={type:"scalar",offset:f.emptyScalarPosition(s,
e,n),indent:-1,source:""},A=m.composeScalar(t,N,S,w);return d&&(A.anchor=d.source.substring(1),A.anchor===""&&w(d,"BAD_ALIAS","Anchor cannot be an empty string")),r&&(A.spaceBefore=!0),a&&(A.comment=a,
A.range[2]=v),A}function i({options:t},{offset:s,source:e,end:n},r){const a=new g.Alias(e.substring(1));a.source===""&&r(s,"BAD_ALIAS","Alias cannot be an empty string"),a.source.endsWith(":")&&r(s+e.
length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);const d=s+e.length,S=h.resolveEnd(n,d,t.strict,r);return a.range=[s,d,S.offset],S.comment&&(a.comment=S.comment),a}b.composeEmptyNode=o,b.composeNode=
l}),5413:((I,b,u)=>{"use strict";var g=u(41127),y=u(63301),p=u(48913),m=u(76842);function h(l,o,i,t){const{value:s,type:e,comment:n,range:r}=o.type==="block-scalar"?p.resolveBlockScalar(l,o,t):m.resolveFlowScalar(
o,l.options.strict,t),a=i?l.directives.tagName(i.source,v=>t(i,"TAG_RESOLVE_FAILED",v)):null;let d;l.options.stringKeys&&l.atKey?d=l.schema[g.SCALAR]:a?d=f(l.schema,s,a,i,t):o.type==="scalar"?d=c(l,s,
o,t):d=l.schema[g.SCALAR];let S;try{const v=d.resolve(s,w=>t(i??o,"TAG_RESOLVE_FAILED",w),l.options);S=g.isScalar(v)?v:new y.Scalar(v)}catch(v){const w=v instanceof Error?v.message:String(v);t(i??o,"T\
AG_RESOLVE_FAILED",w),S=new y.Scalar(s)}return S.range=r,S.source=s,e&&(S.type=e),a&&(S.tag=a),d.format&&(S.format=d.format),n&&(S.comment=n),S}function f(l,o,i,t,s){if(i==="!")return l[g.SCALAR];const e=[];
for(const r of l.tags)if(!r.collection&&r.tag===i)if(r.default&&r.test)e.push(r);else return r;for(const r of e)if(r.test?.test(o))return r;const n=l.knownTags[i];return n&&!n.collection?(l.tags.push(
Object.assign({},n,{default:!1,test:void 0})),n):(s(t,"TAG_RESOLVE_FAILED",`Unresolved tag: ${i}`,i!=="tag:yaml.org,2002:str"),l[g.SCALAR])}function c({atKey:l,directives:o,schema:i},t,s,e){const n=i.
tags.find(r=>(r.default===!0||l&&r.default==="key")&&r.test?.test(t))||i[g.SCALAR];if(i.compat){const r=i.compat.find(a=>a.default&&a.test?.test(t))??i[g.SCALAR];if(n.tag!==r.tag){const a=o.tagString(
n.tag),d=o.tagString(r.tag),S=`Value may be parsed as either ${a} or ${d}`;e(s,"TAG_RESOLVE_FAILED",S,!0)}}return n}b.composeScalar=h}),89984:((I,b,u)=>{"use strict";var g=u(932),y=u(61342),p=u(3021),
m=u(91464),h=u(41127),f=u(23683),c=u(17788);function l(t){if(typeof t=="number")return[t,t+1];if(Array.isArray(t))return t.length===2?t:[t[0],t[1]];const{offset:s,source:e}=t;return[s,s+(typeof e=="st\
ring"?e.length:1)]}function o(t){let s="",e=!1,n=!1;for(let r=0;r<t.length;++r){const a=t[r];switch(a[0]){case"#":s+=(s===""?"":n?`

`:`
`)+(a.substring(1)||" "),e=!0,n=!1;break;case"%":t[r+1]?.[0]!=="#"&&(r+=1),e=!1;break;default:e||(n=!0),e=!1}}return{comment:s,afterEmptyLine:n}}class i{constructor(s={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(e,n,r,a)=>{const d=l(e);a?this.warnings.push(new m.YAMLWarning(d,n,r)):this.errors.push(new m.YAMLParseError(d,n,r))},this.directives=new y.
Directives({version:s.version||"1.2"}),this.options=s}decorate(s,e){const{comment:n,afterEmptyLine:r}=o(this.prelude);if(n){const a=s.contents;if(e)s.comment=s.comment?`${s.comment}
${n}`:n;else if(r||s.directives.docStart||!a)s.commentBefore=n;else if(h.isCollection(a)&&!a.flow&&a.items.length>0){let d=a.items[0];h.isPair(d)&&(d=d.key);const S=d.commentBefore;d.commentBefore=S?`${n}\

${S}`:n}else{const d=a.commentBefore;a.commentBefore=d?`${n}
${d}`:n}}if(e){for(let a=0;a<this.errors.length;++a)s.errors.push(this.errors[a]);for(let a=0;a<this.warnings.length;++a)s.warnings.push(this.warnings[a])}else s.errors=this.errors,s.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:o(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(s,e=!1,n=-1){for(const r of s)
yield*this.next(r);yield*this.end(e,n)}*next(s){switch(g.env.LOG_STREAM&&console.dir(s,{depth:null}),s.type){case"directive":this.directives.add(s.source,(e,n,r)=>{const a=l(s);a[0]+=e,this.onError(a,
"BAD_DIRECTIVE",n,r)}),this.prelude.push(s.source),this.atDirectives=!0;break;case"document":{const e=f.composeDoc(this.options,this.directives,s,this.onError);this.atDirectives&&!e.directives.docStart&&
this.onError(s,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(e,!1),this.doc&&(yield this.doc),this.doc=e,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(s.source);break;case"error":{const e=s.source?`${s.message}: ${JSON.stringify(s.source)}`:s.message,n=new m.YAMLParseError(l(s),"UNEXPECTED_TOKEN",e);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){const n="Unexpected doc-end without preceding document";this.errors.push(new m.YAMLParseError(
l(s),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;const e=c.resolveEnd(s.end,s.offset+s.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),e.comment){const n=this.
doc.comment;this.doc.comment=n?`${n}
${e.comment}`:e.comment}this.doc.range[2]=e.offset;break}default:this.errors.push(new m.YAMLParseError(l(s),"UNEXPECTED_TOKEN",`Unsupported token ${s.type}`))}}*end(s=!1,e=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(s){const n=Object.assign({_directives:this.directives},this.options),r=new p.Document(void 0,n);this.atDirectives&&this.onError(e,"MISSING_CHAR","Miss\
ing directives-end indicator line"),r.range=[0,e,e],this.decorate(r,!1),yield r}}}b.Composer=i}),87103:((I,b,u)=>{"use strict";var g=u(57165),y=u(84454),p=u(34631),m=u(9499),h=u(74051),f=u(81187);const c="\
All mapping items must start at the same column";function l({composeNode:o,composeEmptyNode:i},t,s,e,n){const r=n?.nodeClass??y.YAMLMap,a=new r(t.schema);t.atRoot&&(t.atRoot=!1);let d=s.offset,S=null;
for(const v of s.items){const{start:w,key:N,sep:A,value:C}=v,L=p.resolveProps(w,{indicator:"explicit-key-ind",next:N??A?.[0],offset:d,onError:e,parentIndent:s.indent,startOnNewline:!0}),E=!L.found;if(E){
if(N&&(N.type==="block-seq"?e(d,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in N&&N.indent!==s.indent&&e(d,"BAD_INDENT",c)),!L.anchor&&!L.tag&&!A){S=L.end,
L.comment&&(a.comment?a.comment+=`
`+L.comment:a.comment=L.comment);continue}(L.newlineAfterProp||m.containsNewline(N))&&e(N??w[w.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else L.found?.indent!==s.
indent&&e(d,"BAD_INDENT",c);t.atKey=!0;const M=L.end,D=N?o(t,N,L,e):i(t,M,w,null,L,e);t.schema.compat&&h.flowIndentCheck(s.indent,N,e),t.atKey=!1,f.mapIncludes(t,a.items,D)&&e(M,"DUPLICATE_KEY","Map k\
eys must be unique");const $=p.resolveProps(A??[],{indicator:"map-value-ind",next:C,offset:D.range[2],onError:e,parentIndent:s.indent,startOnNewline:!N||N.type==="block-scalar"});if(d=$.end,$.found){E&&
(C?.type==="block-map"&&!$.hasNewline&&e(d,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&L.start<$.found.offset-1024&&e(D.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));const O=C?o(t,C,$,e):i(t,d,A,null,$,e);t.schema.compat&&h.flowIndentCheck(s.indent,C,e),d=O.range[2];const K=new g.
Pair(D,O);t.options.keepSourceTokens&&(K.srcToken=v),a.items.push(K)}else{E&&e(D.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),$.comment&&(D.comment?D.comment+=`
`+$.comment:D.comment=$.comment);const O=new g.Pair(D);t.options.keepSourceTokens&&(O.srcToken=v),a.items.push(O)}}return S&&S<d&&e(S,"IMPOSSIBLE","Map comment with trailing content"),a.range=[s.offset,
d,S??d],a}b.resolveBlockMap=l}),48913:((I,b,u)=>{"use strict";var g=u(63301);function y(h,f,c){const l=f.offset,o=p(f,h.options.strict,c);if(!o)return{value:"",type:null,comment:"",range:[l,l,l]};const i=o.
mode===">"?g.Scalar.BLOCK_FOLDED:g.Scalar.BLOCK_LITERAL,t=f.source?m(f.source):[];let s=t.length;for(let w=t.length-1;w>=0;--w){const N=t[w][1];if(N===""||N==="\r")s=w;else break}if(s===0){const w=o.chomp===
"+"&&t.length>0?`
`.repeat(Math.max(1,t.length-1)):"";let N=l+o.length;return f.source&&(N+=f.source.length),{value:w,type:i,comment:o.comment,range:[l,N,N]}}let e=f.indent+o.indent,n=f.offset+o.length,r=0;for(let w=0;w<
s;++w){const[N,A]=t[w];if(A===""||A==="\r")o.indent===0&&N.length>e&&(e=N.length);else{N.length<e&&c(n+N.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explici\
t indentation indicator"),o.indent===0&&(e=N.length),r=w,e===0&&!h.atRoot&&c(n,"BAD_INDENT","Block scalar values in collections must be indented");break}n+=N.length+A.length+1}for(let w=t.length-1;w>=
s;--w)t[w][0].length>e&&(s=w+1);let a="",d="",S=!1;for(let w=0;w<r;++w)a+=t[w][0].slice(e)+`
`;for(let w=r;w<s;++w){let[N,A]=t[w];n+=N.length+A.length+1;const C=A[A.length-1]==="\r";if(C&&(A=A.slice(0,-1)),A&&N.length<e){const E=`Block scalar lines must not be less indented than their ${o.indent?
"explicit indentation indicator":"first line"}`;c(n-A.length-(C?2:1),"BAD_INDENT",E),N=""}i===g.Scalar.BLOCK_LITERAL?(a+=d+N.slice(e)+A,d=`
`):N.length>e||A[0]==="	"?(d===" "?d=`
`:!S&&d===`
`&&(d=`

`),a+=d+N.slice(e)+A,d=`
`,S=!0):A===""?d===`
`?a+=`
`:d=`
`:(a+=d+A,d=" ",S=!1)}switch(o.chomp){case"-":break;case"+":for(let w=s;w<t.length;++w)a+=`
`+t[w][0].slice(e);a[a.length-1]!==`
`&&(a+=`
`);break;default:a+=`
`}const v=l+o.length+f.source.length;return{value:a,type:i,comment:o.comment,range:[l,v,v]}}function p({offset:h,props:f},c,l){if(f[0].type!=="block-scalar-header")return l(f[0],"IMPOSSIBLE","Block sc\
alar header not found"),null;const{source:o}=f[0],i=o[0];let t=0,s="",e=-1;for(let d=1;d<o.length;++d){const S=o[d];if(!s&&(S==="-"||S==="+"))s=S;else{const v=Number(S);!t&&v?t=v:e===-1&&(e=h+d)}}e!==
-1&&l(e,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${o}`);let n=!1,r="",a=o.length;for(let d=1;d<f.length;++d){const S=f[d];switch(S.type){case"space":n=!0;case"newline":a+=S.source.
length;break;case"comment":c&&!n&&l(S,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),a+=S.source.length,r=S.source.substring(1);break;case"error":l(S,"UNEXPEC\
TED_TOKEN",S.message),a+=S.source.length;break;default:{const v=`Unexpected token in block scalar header: ${S.type}`;l(S,"UNEXPECTED_TOKEN",v);const w=S.source;w&&typeof w=="string"&&(a+=w.length)}}}return{
mode:i,indent:t,chomp:s,comment:r,length:a}}function m(h){const f=h.split(/\n( *)/),c=f[0],l=c.match(/^( *)/),i=[l?.[1]?[l[1],c.slice(l[1].length)]:["",c]];for(let t=1;t<f.length;t+=2)i.push([f[t],f[t+
1]]);return i}b.resolveBlockScalar=y}),90334:((I,b,u)=>{"use strict";var g=u(92223),y=u(34631),p=u(74051);function m({composeNode:h,composeEmptyNode:f},c,l,o,i){const t=i?.nodeClass??g.YAMLSeq,s=new t(
c.schema);c.atRoot&&(c.atRoot=!1),c.atKey&&(c.atKey=!1);let e=l.offset,n=null;for(const{start:r,value:a}of l.items){const d=y.resolveProps(r,{indicator:"seq-item-ind",next:a,offset:e,onError:o,parentIndent:l.
indent,startOnNewline:!0});if(!d.found)if(d.anchor||d.tag||a)a?.type==="block-seq"?o(d.end,"BAD_INDENT","All sequence items must start at the same column"):o(e,"MISSING_CHAR","Sequence item without - \
indicator");else{n=d.end,d.comment&&(s.comment=d.comment);continue}const S=a?h(c,a,d,o):f(c,d.end,r,null,d,o);c.schema.compat&&p.flowIndentCheck(l.indent,a,o),e=S.range[2],s.items.push(S)}return s.range=
[l.offset,e,n??e],s}b.resolveBlockSeq=m}),17788:((I,b)=>{"use strict";function u(g,y,p,m){let h="";if(g){let f=!1,c="";for(const l of g){const{source:o,type:i}=l;switch(i){case"space":f=!0;break;case"\
comment":{p&&!f&&m(l,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const t=o.substring(1)||" ";h?h+=c+t:h=t,c="";break}case"newline":h&&(c+=o),f=!0;break;default:
m(l,"UNEXPECTED_TOKEN",`Unexpected ${i} at node end`)}y+=o.length}}return{comment:h,offset:y}}b.resolveEnd=u}),13142:((I,b,u)=>{"use strict";var g=u(41127),y=u(57165),p=u(84454),m=u(92223),h=u(17788),
f=u(34631),c=u(9499),l=u(81187);const o="Block collections are not allowed within flow collections",i=s=>s&&(s.type==="block-map"||s.type==="block-seq");function t({composeNode:s,composeEmptyNode:e},n,r,a,d){
const S=r.start.source==="{",v=S?"flow map":"flow sequence",w=d?.nodeClass??(S?p.YAMLMap:m.YAMLSeq),N=new w(n.schema);N.flow=!0;const A=n.atRoot;A&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let C=r.offset+r.
start.source.length;for(let $=0;$<r.items.length;++$){const O=r.items[$],{start:K,key:T,sep:B,value:k}=O,P=f.resolveProps(K,{flow:v,indicator:"explicit-key-ind",next:T??B?.[0],offset:C,onError:a,parentIndent:r.
indent,startOnNewline:!1});if(!P.found){if(!P.anchor&&!P.tag&&!B&&!k){$===0&&P.comma?a(P.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${v}`):$<r.items.length-1&&a(P.start,"UNEXPECTED_TOKEN",`Unexpected e\
mpty item in ${v}`),P.comment&&(N.comment?N.comment+=`
`+P.comment:N.comment=P.comment),C=P.end;continue}!S&&n.options.strict&&c.containsNewline(T)&&a(T,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if($===0)
P.comma&&a(P.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${v}`);else if(P.comma||a(P.start,"MISSING_CHAR",`Missing , between ${v} items`),P.comment){let j="";e:for(const F of K)switch(F.type){case"comma":case"\
space":break;case"comment":j=F.source.substring(1);break e;default:break e}if(j){let F=N.items[N.items.length-1];g.isPair(F)&&(F=F.value??F.key),F.comment?F.comment+=`
`+j:F.comment=j,P.comment=P.comment.substring(j.length+1)}}if(!S&&!B&&!P.found){const j=k?s(n,k,P,a):e(n,P.end,B,null,P,a);N.items.push(j),C=j.range[2],i(k)&&a(j.range,"BLOCK_IN_FLOW",o)}else{n.atKey=
!0;const j=P.end,F=T?s(n,T,P,a):e(n,j,K,null,P,a);i(T)&&a(F.range,"BLOCK_IN_FLOW",o),n.atKey=!1;const R=f.resolveProps(B??[],{flow:v,indicator:"map-value-ind",next:k,offset:F.range[2],onError:a,parentIndent:r.
indent,startOnNewline:!1});if(R.found){if(!S&&!P.found&&n.options.strict){if(B)for(const Y of B){if(Y===R.found)break;if(Y.type==="newline"){a(Y,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequenc\
e pairs need to be on a single line");break}}P.start<R.found.offset-1024&&a(R.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
k&&("source"in k&&k.source?.[0]===":"?a(k,"MISSING_CHAR",`Missing space after : in ${v}`):a(R.start,"MISSING_CHAR",`Missing , or : between ${v} items`));const H=k?s(n,k,R,a):R.found?e(n,R.end,B,null,R,
a):null;H?i(k)&&a(H.range,"BLOCK_IN_FLOW",o):R.comment&&(F.comment?F.comment+=`
`+R.comment:F.comment=R.comment);const z=new y.Pair(F,H);if(n.options.keepSourceTokens&&(z.srcToken=O),S){const Y=N;l.mapIncludes(n,Y.items,F)&&a(j,"DUPLICATE_KEY","Map keys must be unique"),Y.items.push(
z)}else{const Y=new p.YAMLMap(n.schema);Y.flow=!0,Y.items.push(z);const V=(H??F).range;Y.range=[F.range[0],V[1],V[2]],N.items.push(Y)}C=H?H.range[2]:R.end}}const L=S?"}":"]",[E,...M]=r.end;let D=C;if(E?.
source===L)D=E.offset+E.source.length;else{const $=v[0].toUpperCase()+v.substring(1),O=A?`${$} must end with a ${L}`:`${$} in block collection must be sufficiently indented and end with a ${L}`;a(C,A?
"MISSING_CHAR":"BAD_INDENT",O),E&&E.source.length!==1&&M.unshift(E)}if(M.length>0){const $=h.resolveEnd(M,D,n.options.strict,a);$.comment&&(N.comment?N.comment+=`
`+$.comment:N.comment=$.comment),N.range=[r.offset,D,$.offset]}else N.range=[r.offset,D,D];return N}b.resolveFlowCollection=t}),76842:((I,b,u)=>{"use strict";var g=u(63301),y=u(17788);function p(t,s,e){
const{offset:n,type:r,source:a,end:d}=t;let S,v;const w=(C,L,E)=>e(n+C,L,E);switch(r){case"scalar":S=g.Scalar.PLAIN,v=m(a,w);break;case"single-quoted-scalar":S=g.Scalar.QUOTE_SINGLE,v=h(a,w);break;case"\
double-quoted-scalar":S=g.Scalar.QUOTE_DOUBLE,v=c(a,w);break;default:return e(t,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found: ${r}`),{value:"",type:null,comment:"",range:[n,n+a.length,n+
a.length]}}const N=n+a.length,A=y.resolveEnd(d,N,s,e);return{value:v,type:S,comment:A.comment,range:[n,N,A.offset]}}function m(t,s){let e="";switch(t[0]){case"	":e="a tab character";break;case",":e="f\
low indicator character ,";break;case"%":e="directive indicator character %";break;case"|":case">":{e=`block scalar indicator ${t[0]}`;break}case"@":case"`":{e=`reserved character ${t[0]}`;break}}return e&&
s(0,"BAD_SCALAR_START",`Plain value cannot start with ${e}`),f(t)}function h(t,s){return(t[t.length-1]!=="'"||t.length===1)&&s(t.length,"MISSING_CHAR","Missing closing 'quote"),f(t.slice(1,-1)).replace(
/''/g,"'")}function f(t){const s=/(.*?)\r?\n/sy;let e=s.exec(t);if(!e)return t;let n,r;try{n=new RegExp("(?<![ 	])[ 	]+$"),r=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,r=/^[ \t]+|[ \t]+$/g}
let a=e[1].replace(n,""),d=" ",S=s.lastIndex;for(;e=s.exec(t);){const w=e[1].replace(r,"");w===""?d===`
`?a+=d:d=`
`:(a+=d+w,d=" "),S=s.lastIndex}const v=/[ \t]*(.*)/sy;return v.lastIndex=S,e=v.exec(t),a+d+(e?.[1]??"")}function c(t,s){let e="";for(let n=1;n<t.length-1;++n){const r=t[n];if(!(r==="\r"&&t[n+1]===`
`))if(r===`
`){const{fold:a,offset:d}=l(t,n);e+=a,n=d}else if(r==="\\"){let a=t[++n];const d=o[a];if(d)e+=d;else if(a===`
`)for(a=t[n+1];a===" "||a==="	";)a=t[++n+1];else if(a==="\r"&&t[n+1]===`
`)for(a=t[++n+1];a===" "||a==="	";)a=t[++n+1];else if(a==="x"||a==="u"||a==="U"){const S=a==="x"?2:a==="u"?4:8;e+=i(t,n+1,S,s),n+=S}else{const S=t.substr(n-1,2);s(n-1,"BAD_DQ_ESCAPE",`Invalid escape s\
equence ${S}`),e+=S}}else if(r===" "||r==="	"){const a=n;let d=t[n+1];for(;d===" "||d==="	";)d=t[++n+1];d!==`
`&&!(d==="\r"&&t[n+2]===`
`)&&(e+=n>a?t.slice(a,n+1):r)}else e+=r}return(t[t.length-1]!=='"'||t.length===1)&&s(t.length,"MISSING_CHAR",'Missing closing "quote'),e}function l(t,s){let e="",n=t[s+1];for(;(n===" "||n==="	"||n===`\

`||n==="\r")&&!(n==="\r"&&t[s+2]!==`
`);)n===`
`&&(e+=`
`),s+=1,n=t[s+1];return e||(e=" "),{fold:e,offset:s}}const o={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function i(t,s,e,n){const r=t.substr(s,e),d=r.length===e&&/^[0-9a-fA-F]+$/.test(r)?parseInt(r,16):
NaN;try{return String.fromCodePoint(d)}catch{const S=t.substr(s-2,e+2);return n(s-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${S}`),S}}b.resolveFlowScalar=p}),34631:((I,b)=>{"use strict";function u(g,{
flow:y,indicator:p,next:m,offset:h,onError:f,parentIndent:c,startOnNewline:l}){let o=!1,i=l,t=l,s="",e="",n=!1,r=!1,a=null,d=null,S=null,v=null,w=null,N=null,A=null;for(const E of g)switch(r&&(E.type!==
"space"&&E.type!=="newline"&&E.type!=="comma"&&f(E.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),r=!1),a&&(i&&E.type!=="comment"&&E.type!=="newline"&&f(
a,"TAB_AS_INDENT","Tabs are not allowed as indentation"),a=null),E.type){case"space":!y&&(p!=="doc-start"||m?.type!=="flow-collection")&&E.source.includes("	")&&(a=E),t=!0;break;case"comment":{t||f(E,
"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const M=E.source.substring(1)||" ";s?s+=e+M:s=M,e="",i=!1;break}case"newline":i?s?s+=E.source:(!N||p!=="seq-ite\
m-ind")&&(o=!0):e+=E.source,i=!0,n=!0,(d||S)&&(v=E),t=!0;break;case"anchor":d&&f(E,"MULTIPLE_ANCHORS","A node can have at most one anchor"),E.source.endsWith(":")&&f(E.offset+E.source.length-1,"BAD_AL\
IAS","Anchor ending in : is ambiguous",!0),d=E,A??(A=E.offset),i=!1,t=!1,r=!0;break;case"tag":{S&&f(E,"MULTIPLE_TAGS","A node can have at most one tag"),S=E,A??(A=E.offset),i=!1,t=!1,r=!0;break}case p:
(d||S)&&f(E,"BAD_PROP_ORDER",`Anchors and tags must be after the ${E.source} indicator`),N&&f(E,"UNEXPECTED_TOKEN",`Unexpected ${E.source} in ${y??"collection"}`),N=E,i=p==="seq-item-ind"||p==="explic\
it-key-ind",t=!1;break;case"comma":if(y){w&&f(E,"UNEXPECTED_TOKEN",`Unexpected , in ${y}`),w=E,i=!1,t=!1;break}default:f(E,"UNEXPECTED_TOKEN",`Unexpected ${E.type} token`),i=!1,t=!1}const C=g[g.length-
1],L=C?C.offset+C.source.length:h;return r&&m&&m.type!=="space"&&m.type!=="newline"&&m.type!=="comma"&&(m.type!=="scalar"||m.source!=="")&&f(m.offset,"MISSING_CHAR","Tags and anchors must be separated\
 from the next token by white space"),a&&(i&&a.indent<=c||m?.type==="block-map"||m?.type==="block-seq")&&f(a,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:w,found:N,spaceBefore:o,comment:s,
hasNewline:n,anchor:d,tag:S,newlineAfterProp:v,end:L,start:A??L}}b.resolveProps=u}),9499:((I,b)=>{"use strict";function u(g){if(!g)return null;switch(g.type){case"alias":case"scalar":case"double-quote\
d-scalar":case"single-quoted-scalar":if(g.source.includes(`
`))return!0;if(g.end){for(const y of g.end)if(y.type==="newline")return!0}return!1;case"flow-collection":for(const y of g.items){for(const p of y.start)if(p.type==="newline")return!0;if(y.sep){for(const p of y.
sep)if(p.type==="newline")return!0}if(u(y.key)||u(y.value))return!0}return!1;default:return!0}}b.containsNewline=u}),22599:((I,b)=>{"use strict";function u(g,y,p){if(y){p??(p=y.length);for(let m=p-1;m>=
0;--m){let h=y[m];switch(h.type){case"space":case"comment":case"newline":g-=h.source.length;continue}for(h=y[++m];h?.type==="space";)g+=h.source.length,h=y[++m];break}}return g}b.emptyScalarPosition=u}),
74051:((I,b,u)=>{"use strict";var g=u(9499);function y(p,m,h){if(m?.type==="flow-collection"){const f=m.end[0];f.indent===p&&(f.source==="]"||f.source==="}")&&g.containsNewline(m)&&h(f,"BAD_INDENT","F\
low end indicator should be more indented than parent",!0)}}b.flowIndentCheck=y}),81187:((I,b,u)=>{"use strict";var g=u(41127);function y(p,m,h){const{uniqueKeys:f}=p.options;if(f===!1)return!1;const c=typeof f==
"function"?f:(l,o)=>l===o||g.isScalar(l)&&g.isScalar(o)&&l.value===o.value;return m.some(l=>c(l.key,h))}b.mapIncludes=y}),3021:((I,b,u)=>{"use strict";var g=u(4065),y=u(40101),p=u(41127),m=u(57165),h=u(
74043),f=u(45840),c=u(6829),l=u(71596),o=u(83661),i=u(42404),t=u(61342);class s{constructor(r,a,d){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,
p.NODE_TYPE,{value:p.DOC});let S=null;typeof a=="function"||Array.isArray(a)?S=a:d===void 0&&a&&(d=a,a=void 0);const v=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},d);this.options=v;let{version:w}=v;d?._directives?(this.directives=d._directives.atDocument(),this.directives.yaml.explicit&&(w=this.directives.yaml.
version)):this.directives=new t.Directives({version:w}),this.setSchema(w,d),this.contents=r===void 0?null:this.createNode(r,S,d)}clone(){const r=Object.create(s.prototype,{[p.NODE_TYPE]:{value:p.DOC}});
return r.commentBefore=this.commentBefore,r.comment=this.comment,r.errors=this.errors.slice(),r.warnings=this.warnings.slice(),r.options=Object.assign({},this.options),this.directives&&(r.directives=this.
directives.clone()),r.schema=this.schema.clone(),r.contents=p.isNode(this.contents)?this.contents.clone(r.schema):this.contents,this.range&&(r.range=this.range.slice()),r}add(r){e(this.contents)&&this.
contents.add(r)}addIn(r,a){e(this.contents)&&this.contents.addIn(r,a)}createAlias(r,a){if(!r.anchor){const d=l.anchorNames(this);r.anchor=!a||d.has(a)?l.findNewAnchor(a||"a",d):a}return new g.Alias(r.
anchor)}createNode(r,a,d){let S;if(typeof a=="function")r=a.call({"":r},"",r),S=a;else if(Array.isArray(a)){const K=B=>typeof B=="number"||B instanceof String||B instanceof Number,T=a.filter(K).map(String);
T.length>0&&(a=a.concat(T)),S=a}else d===void 0&&a&&(d=a,a=void 0);const{aliasDuplicateObjects:v,anchorPrefix:w,flow:N,keepUndefined:A,onTagObj:C,tag:L}=d??{},{onAnchor:E,setAnchors:M,sourceObjects:D}=l.
createNodeAnchors(this,w||"a"),$={aliasDuplicateObjects:v??!0,keepUndefined:A??!1,onAnchor:E,onTagObj:C,replacer:S,schema:this.schema,sourceObjects:D},O=i.createNode(r,L,$);return N&&p.isCollection(O)&&
(O.flow=!0),M(),O}createPair(r,a,d={}){const S=this.createNode(r,null,d),v=this.createNode(a,null,d);return new m.Pair(S,v)}delete(r){return e(this.contents)?this.contents.delete(r):!1}deleteIn(r){return y.
isEmptyPath(r)?this.contents==null?!1:(this.contents=null,!0):e(this.contents)?this.contents.deleteIn(r):!1}get(r,a){return p.isCollection(this.contents)?this.contents.get(r,a):void 0}getIn(r,a){return y.
isEmptyPath(r)?!a&&p.isScalar(this.contents)?this.contents.value:this.contents:p.isCollection(this.contents)?this.contents.getIn(r,a):void 0}has(r){return p.isCollection(this.contents)?this.contents.has(
r):!1}hasIn(r){return y.isEmptyPath(r)?this.contents!==void 0:p.isCollection(this.contents)?this.contents.hasIn(r):!1}set(r,a){this.contents==null?this.contents=y.collectionFromPath(this.schema,[r],a):
e(this.contents)&&this.contents.set(r,a)}setIn(r,a){y.isEmptyPath(r)?this.contents=a:this.contents==null?this.contents=y.collectionFromPath(this.schema,Array.from(r),a):e(this.contents)&&this.contents.
setIn(r,a)}setSchema(r,a={}){typeof r=="number"&&(r=String(r));let d;switch(r){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new t.Directives({version:"1.1"}),d={resolveKnownTags:!1,
schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=r:this.directives=new t.Directives({version:r}),d={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&
delete this.directives,d=null;break;default:{const S=JSON.stringify(r);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${S}`)}}if(a.schema instanceof Object)this.schema=a.
schema;else if(d)this.schema=new f.Schema(Object.assign(d,a));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:r,jsonArg:a,mapAsMap:d,maxAliasCount:S,
onAnchor:v,reviver:w}={}){const N={anchors:new Map,doc:this,keep:!r,mapAsMap:d===!0,mapKeyWarned:!1,maxAliasCount:typeof S=="number"?S:100},A=h.toJS(this.contents,a??"",N);if(typeof v=="function")for(const{
count:C,res:L}of N.anchors.values())v(L,C);return typeof w=="function"?o.applyReviver(w,{"":A},"",A):A}toJSON(r,a){return this.toJS({json:!0,jsonArg:r,mapAsMap:!1,onAnchor:a})}toString(r={}){if(this.errors.
length>0)throw new Error("Document with errors cannot be stringified");if("indent"in r&&(!Number.isInteger(r.indent)||Number(r.indent)<=0)){const a=JSON.stringify(r.indent);throw new Error(`"indent" o\
ption must be a positive integer, not ${a}`)}return c.stringifyDocument(this,r)}}function e(n){if(p.isCollection(n))return!0;throw new Error("Expected a YAML collection as document contents")}b.Document=
s}),71596:((I,b,u)=>{"use strict";var g=u(41127),y=u(10204);function p(c){if(/[\x00-\x19\s,[\]{}]/.test(c)){const o=`Anchor must not contain whitespace or control characters: ${JSON.stringify(c)}`;throw new Error(
o)}return!0}function m(c){const l=new Set;return y.visit(c,{Value(o,i){i.anchor&&l.add(i.anchor)}}),l}function h(c,l){for(let o=1;;++o){const i=`${c}${o}`;if(!l.has(i))return i}}function f(c,l){const o=[],
i=new Map;let t=null;return{onAnchor:s=>{o.push(s),t??(t=m(c));const e=h(l,t);return t.add(e),e},setAnchors:()=>{for(const s of o){const e=i.get(s);if(typeof e=="object"&&e.anchor&&(g.isScalar(e.node)||
g.isCollection(e.node)))e.node.anchor=e.anchor;else{const n=new Error("Failed to resolve repeated object (this should not happen)");throw n.source=s,n}}},sourceObjects:i}}b.anchorIsValid=p,b.anchorNames=
m,b.createNodeAnchors=f,b.findNewAnchor=h}),83661:((I,b)=>{"use strict";function u(g,y,p,m){if(m&&typeof m=="object")if(Array.isArray(m))for(let h=0,f=m.length;h<f;++h){const c=m[h],l=u(g,m,String(h),
c);l===void 0?delete m[h]:l!==c&&(m[h]=l)}else if(m instanceof Map)for(const h of Array.from(m.keys())){const f=m.get(h),c=u(g,m,h,f);c===void 0?m.delete(h):c!==f&&m.set(h,c)}else if(m instanceof Set)
for(const h of Array.from(m)){const f=u(g,m,h,h);f===void 0?m.delete(h):f!==h&&(m.delete(h),m.add(f))}else for(const[h,f]of Object.entries(m)){const c=u(g,m,h,f);c===void 0?delete m[h]:c!==f&&(m[h]=c)}
return g.call(y,p,m)}b.applyReviver=u}),42404:((I,b,u)=>{"use strict";var g=u(4065),y=u(41127),p=u(63301);const m="tag:yaml.org,2002:";function h(c,l,o){if(l){const i=o.filter(s=>s.tag===l),t=i.find(s=>!s.
format)??i[0];if(!t)throw new Error(`Tag ${l} not found`);return t}return o.find(i=>i.identify?.(c)&&!i.format)}function f(c,l,o){if(y.isDocument(c)&&(c=c.contents),y.isNode(c))return c;if(y.isPair(c)){
const S=o.schema[y.MAP].createNode?.(o.schema,null,o);return S.items.push(c),S}(c instanceof String||c instanceof Number||c instanceof Boolean||typeof BigInt<"u"&&c instanceof BigInt)&&(c=c.valueOf());
const{aliasDuplicateObjects:i,onAnchor:t,onTagObj:s,schema:e,sourceObjects:n}=o;let r;if(i&&c&&typeof c=="object"){if(r=n.get(c),r)return r.anchor??(r.anchor=t(c)),new g.Alias(r.anchor);r={anchor:null,
node:null},n.set(c,r)}l?.startsWith("!!")&&(l=m+l.slice(2));let a=h(c,l,e.tags);if(!a){if(c&&typeof c.toJSON=="function"&&(c=c.toJSON()),!c||typeof c!="object"){const S=new p.Scalar(c);return r&&(r.node=
S),S}a=c instanceof Map?e[y.MAP]:Symbol.iterator in Object(c)?e[y.SEQ]:e[y.MAP]}s&&(s(a),delete o.onTagObj);const d=a?.createNode?a.createNode(o.schema,c,o):typeof a?.nodeClass?.from=="function"?a.nodeClass.
from(o.schema,c,o):new p.Scalar(c);return l?d.tag=l:a.default||(d.tag=a.tag),r&&(r.node=d),d}b.createNode=f}),61342:((I,b,u)=>{"use strict";var g=u(41127),y=u(10204);const p={"!":"%21",",":"%2C","[":"\
%5B","]":"%5D","{":"%7B","}":"%7D"},m=f=>f.replace(/[!,[\]{}]/g,c=>p[c]);class h{constructor(c,l){this.docStart=null,this.docEnd=!1,this.yaml=Object.assign({},h.defaultYaml,c),this.tags=Object.assign(
{},h.defaultTags,l)}clone(){const c=new h(this.yaml,this.tags);return c.docStart=this.docStart,c}atDocument(){const c=new h(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=
!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:h.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},h.defaultTags);break}return c}add(c,l){this.atNextDocument&&(this.yaml={explicit:h.
defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},h.defaultTags),this.atNextDocument=!1);const o=c.trim().split(/[ \t]+/),i=o.shift();switch(i){case"%TAG":{if(o.length!==2&&(l(0,"%TAG dir\
ective should contain exactly two parts"),o.length<2))return!1;const[t,s]=o;return this.tags[t]=s,!0}case"%YAML":{if(this.yaml.explicit=!0,o.length!==1)return l(0,"%YAML directive should contain exact\
ly one part"),!1;const[t]=o;if(t==="1.1"||t==="1.2")return this.yaml.version=t,!0;{const s=/^\d+\.\d+$/.test(t);return l(6,`Unsupported YAML version ${t}`,s),!1}}default:return l(0,`Unknown directive ${i}`,
!0),!1}}tagName(c,l){if(c==="!")return"!";if(c[0]!=="!")return l(`Not a valid tag: ${c}`),null;if(c[1]==="<"){const s=c.slice(2,-1);return s==="!"||s==="!!"?(l(`Verbatim tags aren't resolved, so ${c} \
is invalid.`),null):(c[c.length-1]!==">"&&l("Verbatim tags must end with a >"),s)}const[,o,i]=c.match(/^(.*!)([^!]*)$/s);i||l(`The ${c} tag has no suffix`);const t=this.tags[o];if(t)try{return t+decodeURIComponent(
i)}catch(s){return l(String(s)),null}return o==="!"?c:(l(`Could not resolve tag: ${c}`),null)}tagString(c){for(const[l,o]of Object.entries(this.tags))if(c.startsWith(o))return l+m(c.substring(o.length));
return c[0]==="!"?c:`!<${c}>`}toString(c){const l=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],o=Object.entries(this.tags);let i;if(c&&o.length>0&&g.isNode(c.contents)){const t={};y.visit(
c.contents,(s,e)=>{g.isNode(e)&&e.tag&&(t[e.tag]=!0)}),i=Object.keys(t)}else i=[];for(const[t,s]of o)t==="!!"&&s==="tag:yaml.org,2002:"||(!c||i.some(e=>e.startsWith(s)))&&l.push(`%TAG ${t} ${s}`);return l.
join(`
`)}}h.defaultYaml={explicit:!1,version:"1.2"},h.defaultTags={"!!":"tag:yaml.org,2002:"},b.Directives=h}),91464:((I,b)=>{"use strict";class u extends Error{constructor(h,f,c,l){super(),this.name=h,this.
code=c,this.message=l,this.pos=f}}class g extends u{constructor(h,f,c){super("YAMLParseError",h,f,c)}}class y extends u{constructor(h,f,c){super("YAMLWarning",h,f,c)}}const p=(m,h)=>f=>{if(f.pos[0]===
-1)return;f.linePos=f.pos.map(t=>h.linePos(t));const{line:c,col:l}=f.linePos[0];f.message+=` at line ${c}, column ${l}`;let o=l-1,i=m.substring(h.lineStarts[c-1],h.lineStarts[c]).replace(/[\n\r]+$/,"");
if(o>=60&&i.length>80){const t=Math.min(o-39,i.length-79);i="\u2026"+i.substring(t),o-=t-1}if(i.length>80&&(i=i.substring(0,79)+"\u2026"),c>1&&/^ *$/.test(i.substring(0,o))){let t=m.substring(h.lineStarts[c-
2],h.lineStarts[c-1]);t.length>80&&(t=t.substring(0,79)+`\u2026
`),i=t+i}if(/[^ ]/.test(i)){let t=1;const s=f.linePos[1];s?.line===c&&s.col>l&&(t=Math.max(1,Math.min(s.col-l,80-o)));const e=" ".repeat(o)+"^".repeat(t);f.message+=`:

${i}
${e}
`}};b.YAMLError=u,b.YAMLParseError=g,b.YAMLWarning=y,b.prettifyError=p}),38815:((I,b,u)=>{"use strict";var g,y=u(89984),p=u(3021),m=u(45840),h=u(91464),f=u(4065),c=u(41127),l=u(57165),o=u(63301),i=u(84454),
t=u(92223),s=u(3461),e=u(40361),n=u(66628),r=u(3456),a=u(84047),d=u(10204);g=y.Composer,b.yo=p.Document,g=m.Schema,g=h.YAMLError,g=h.YAMLParseError,g=h.YAMLWarning,g=f.Alias,b.Vj=c.isAlias,g=c.isCollection,
g=c.isDocument,b.jh=c.isMap,g=c.isNode,g=c.isPair,b.jn=c.isScalar,b.oP=c.isSeq,g=l.Pair,g=o.Scalar,g=i.YAMLMap,g=t.YAMLSeq,g=s,g=e.Lexer,b.HN=n.LineCounter,g=r.Parser,g=a.parse,b.hR=a.parseAllDocuments,
g=a.parseDocument,b.As=a.stringify,b.YR=d.visit,g=d.visitAsync}),57249:((I,b,u)=>{"use strict";var g=u(932);function y(m,...h){m==="debug"&&console.log(...h)}function p(m,h){(m==="debug"||m==="warn")&&
(typeof g.emitWarning=="function"?g.emitWarning(h):console.warn(h))}b.debug=y,b.warn=p}),4065:((I,b,u)=>{"use strict";var g=u(71596),y=u(10204),p=u(41127),m=u(66673),h=u(74043);class f extends m.NodeBase{constructor(o){
super(p.ALIAS),this.source=o,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(o,i){if(i?.maxAliasCount===0)throw new ReferenceError("Alias resolution \
is disabled");let t;i?.aliasResolveCache?t=i.aliasResolveCache:(t=[],y.visit(o,{Node:(e,n)=>{(p.isAlias(n)||p.hasAnchor(n))&&t.push(n)}}),i&&(i.aliasResolveCache=t));let s;for(const e of t){if(e===this)
break;e.anchor===this.source&&(s=e)}if(s&&i){const{anchors:e,doc:n,maxAliasCount:r}=i;let a=e.get(s);if(a||(h.toJS(s,null,i),a=e.get(s)),a?.res===void 0){const d="This should not happen: Alias anchor \
was not resolved?";throw new ReferenceError(d)}if(r>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=c(n,s,e)),a.count*a.aliasCount>r)){const d="Excessive alias count indicates a resource exhaustion at\
tack";throw new ReferenceError(d)}}return s}toJSON(o,i){if(!i)return{source:this.source};const t=this.resolve(i.doc,i);if(!t){const s=`Unresolved alias (the anchor must be set before the alias): ${this.
source}`;throw new ReferenceError(s)}return i.anchors.get(t).res}toString(o,i,t){const s=`*${this.source}`;if(o){if(g.anchorIsValid(this.source),o.options.verifyAliasOrder&&!o.anchors.has(this.source)){
const e=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(e)}if(o.implicitKey)return`${s} `}return s}}function c(l,o,i){if(p.isAlias(o)){const t=o.resolve(l),
s=i&&t&&i.get(t);return s?s.count*s.aliasCount:0}else if(p.isCollection(o)){let t=0;for(const s of o.items){const e=c(l,s,i);e>t&&(t=e)}return t}else if(p.isPair(o)){const t=c(l,o.key,i),s=c(l,o.value,
i);return Math.max(t,s)}return 1}b.Alias=f}),40101:((I,b,u)=>{"use strict";var g=u(42404),y=u(41127),p=u(66673);function m(c,l,o){let i=o;for(let t=l.length-1;t>=0;--t){const s=l[t];if(typeof s=="numb\
er"&&Number.isInteger(s)&&s>=0){const e=[];e[s]=i,i=e}else i=new Map([[s,i]])}return g.createNode(i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not hap\
pen, please report a bug.")},schema:c,sourceObjects:new Map})}const h=c=>c==null||typeof c=="object"&&!!c[Symbol.iterator]().next().done;class f extends p.NodeBase{constructor(l,o){super(l),Object.defineProperty(
this,"schema",{value:o,configurable:!0,enumerable:!1,writable:!0})}clone(l){const o=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return l&&(o.schema=l),o.items=o.items.
map(i=>y.isNode(i)||y.isPair(i)?i.clone(l):i),this.range&&(o.range=this.range.slice()),o}addIn(l,o){if(h(l))this.add(o);else{const[i,...t]=l,s=this.get(i,!0);if(y.isCollection(s))s.addIn(t,o);else if(s===
void 0&&this.schema)this.set(i,m(this.schema,t,o));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${t}`)}}deleteIn(l){const[o,...i]=l;if(i.length===0)return this.delete(o);const t=this.
get(o,!0);if(y.isCollection(t))return t.deleteIn(i);throw new Error(`Expected YAML collection at ${o}. Remaining path: ${i}`)}getIn(l,o){const[i,...t]=l,s=this.get(i,!0);return t.length===0?!o&&y.isScalar(
s)?s.value:s:y.isCollection(s)?s.getIn(t,o):void 0}hasAllNullValues(l){return this.items.every(o=>{if(!y.isPair(o))return!1;const i=o.value;return i==null||l&&y.isScalar(i)&&i.value==null&&!i.commentBefore&&
!i.comment&&!i.tag})}hasIn(l){const[o,...i]=l;if(i.length===0)return this.has(o);const t=this.get(o,!0);return y.isCollection(t)?t.hasIn(i):!1}setIn(l,o){const[i,...t]=l;if(t.length===0)this.set(i,o);else{
const s=this.get(i,!0);if(y.isCollection(s))s.setIn(t,o);else if(s===void 0&&this.schema)this.set(i,m(this.schema,t,o));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${t}`)}}}
b.Collection=f,b.collectionFromPath=m,b.isEmptyPath=h}),66673:((I,b,u)=>{"use strict";var g=u(83661),y=u(41127),p=u(74043);class m{constructor(f){Object.defineProperty(this,y.NODE_TYPE,{value:f})}clone(){
const f=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return this.range&&(f.range=this.range.slice()),f}toJS(f,{mapAsMap:c,maxAliasCount:l,onAnchor:o,reviver:i}={}){
if(!y.isDocument(f))throw new TypeError("A document argument is required");const t={anchors:new Map,doc:f,keep:!0,mapAsMap:c===!0,mapKeyWarned:!1,maxAliasCount:typeof l=="number"?l:100},s=p.toJS(this,
"",t);if(typeof o=="function")for(const{count:e,res:n}of t.anchors.values())o(n,e);return typeof i=="function"?g.applyReviver(i,{"":s},"",s):s}}b.NodeBase=m}),57165:((I,b,u)=>{"use strict";var g=u(42404),
y=u(59748),p=u(97104),m=u(41127);function h(c,l,o){const i=g.createNode(c,void 0,o),t=g.createNode(l,void 0,o);return new f(i,t)}class f{constructor(l,o=null){Object.defineProperty(this,m.NODE_TYPE,{value:m.
PAIR}),this.key=l,this.value=o}clone(l){let{key:o,value:i}=this;return m.isNode(o)&&(o=o.clone(l)),m.isNode(i)&&(i=i.clone(l)),new f(o,i)}toJSON(l,o){const i=o?.mapAsMap?new Map:{};return p.addPairToJSMap(
o,i,this)}toString(l,o,i){return l?.doc?y.stringifyPair(this,l,o,i):JSON.stringify(this)}}b.Pair=f,b.createPair=h}),63301:((I,b,u)=>{"use strict";var g=u(41127),y=u(66673),p=u(74043);const m=f=>!f||typeof f!=
"function"&&typeof f!="object";class h extends y.NodeBase{constructor(c){super(g.SCALAR),this.value=c}toJSON(c,l){return l?.keep?this.value:p.toJS(this.value,c,l)}toString(){return String(this.value)}}
h.BLOCK_FOLDED="BLOCK_FOLDED",h.BLOCK_LITERAL="BLOCK_LITERAL",h.PLAIN="PLAIN",h.QUOTE_DOUBLE="QUOTE_DOUBLE",h.QUOTE_SINGLE="QUOTE_SINGLE",b.Scalar=h,b.isScalarValue=m}),84454:((I,b,u)=>{"use strict";var g=u(
61212),y=u(97104),p=u(40101),m=u(41127),h=u(57165),f=u(63301);function c(o,i){const t=m.isScalar(i)?i.value:i;for(const s of o)if(m.isPair(s)&&(s.key===i||s.key===t||m.isScalar(s.key)&&s.key.value===t))
return s}class l extends p.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(i){super(m.MAP,i),this.items=[]}static from(i,t,s){const{keepUndefined:e,replacer:n}=s,r=new this(i),
a=(d,S)=>{if(typeof n=="function")S=n.call(t,d,S);else if(Array.isArray(n)&&!n.includes(d))return;(S!==void 0||e)&&r.items.push(h.createPair(d,S,s))};if(t instanceof Map)for(const[d,S]of t)a(d,S);else if(t&&
typeof t=="object")for(const d of Object.keys(t))a(d,t[d]);return typeof i.sortMapEntries=="function"&&r.items.sort(i.sortMapEntries),r}add(i,t){let s;m.isPair(i)?s=i:!i||typeof i!="object"||!("key"in
i)?s=new h.Pair(i,i?.value):s=new h.Pair(i.key,i.value);const e=c(this.items,s.key),n=this.schema?.sortMapEntries;if(e){if(!t)throw new Error(`Key ${s.key} already set`);m.isScalar(e.value)&&f.isScalarValue(
s.value)?e.value.value=s.value:e.value=s.value}else if(n){const r=this.items.findIndex(a=>n(s,a)<0);r===-1?this.items.push(s):this.items.splice(r,0,s)}else this.items.push(s)}delete(i){const t=c(this.
items,i);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(i,t){const e=c(this.items,i)?.value;return(!t&&m.isScalar(e)?e.value:e)??void 0}has(i){return!!c(this.items,i)}set(i,t){this.
add(new h.Pair(i,t),!0)}toJSON(i,t,s){const e=s?new s:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(e);for(const n of this.items)y.addPairToJSMap(t,e,n);return e}toString(i,t,s){if(!i)return JSON.stringify(
this);for(const e of this.items)if(!m.isPair(e))throw new Error(`Map items must all be pairs; found ${JSON.stringify(e)} instead`);return!i.allNullValues&&this.hasAllNullValues(!1)&&(i=Object.assign({},
i,{allNullValues:!0})),g.stringifyCollection(this,i,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:i.indent||"",onChompKeep:s,onComment:t})}}b.YAMLMap=l,b.findPair=c}),92223:((I,b,u)=>{"\
use strict";var g=u(42404),y=u(61212),p=u(40101),m=u(41127),h=u(63301),f=u(74043);class c extends p.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(i){super(m.SEQ,i),this.items=
[]}add(i){this.items.push(i)}delete(i){const t=l(i);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(i,t){const s=l(i);if(typeof s!="number")return;const e=this.items[s];return!t&&m.isScalar(
e)?e.value:e}has(i){const t=l(i);return typeof t=="number"&&t<this.items.length}set(i,t){const s=l(i);if(typeof s!="number")throw new Error(`Expected a valid index, not ${i}.`);const e=this.items[s];m.
isScalar(e)&&h.isScalarValue(t)?e.value=t:this.items[s]=t}toJSON(i,t){const s=[];t?.onCreate&&t.onCreate(s);let e=0;for(const n of this.items)s.push(f.toJS(n,String(e++),t));return s}toString(i,t,s){return i?
y.stringifyCollection(this,i,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(i.indent||"")+"  ",onChompKeep:s,onComment:t}):JSON.stringify(this)}static from(i,t,s){const{replacer:e}=s,
n=new this(i);if(t&&Symbol.iterator in Object(t)){let r=0;for(let a of t){if(typeof e=="function"){const d=t instanceof Set?a:String(r++);a=e.call(t,d,a)}n.items.push(g.createNode(a,void 0,s))}}return n}}
function l(o){let i=m.isScalar(o)?o.value:o;return i&&typeof i=="string"&&(i=Number(i)),typeof i=="number"&&Number.isInteger(i)&&i>=0?i:null}b.YAMLSeq=c}),97104:((I,b,u)=>{"use strict";var g=u(57249),
y=u(90452),p=u(2148),m=u(41127),h=u(74043);function f(l,o,{key:i,value:t}){if(m.isNode(i)&&i.addToJSMap)i.addToJSMap(l,o,t);else if(y.isMergeKey(l,i))y.addMergeToJSMap(l,o,t);else{const s=h.toJS(i,"",
l);if(o instanceof Map)o.set(s,h.toJS(t,s,l));else if(o instanceof Set)o.add(s);else{const e=c(i,s,l),n=h.toJS(t,e,l);e in o?Object.defineProperty(o,e,{value:n,writable:!0,enumerable:!0,configurable:!0}):
o[e]=n}}return o}function c(l,o,i){if(o===null)return"";if(typeof o!="object")return String(o);if(m.isNode(l)&&i?.doc){const t=p.createStringifyContext(i.doc,{});t.anchors=new Set;for(const e of i.anchors.
keys())t.anchors.add(e.anchor);t.inFlow=!0,t.inStringifyKey=!0;const s=l.toString(t);if(!i.mapKeyWarned){let e=JSON.stringify(s);e.length>40&&(e=e.substring(0,36)+'..."'),g.warn(i.doc.options.logLevel,
`Keys with collection values will be stringified due to JS Object restrictions: ${e}. Set mapAsMap: true to use object keys.`),i.mapKeyWarned=!0}return s}return JSON.stringify(o)}b.addPairToJSMap=f}),
41127:((I,b)=>{"use strict";const u=Symbol.for("yaml.alias"),g=Symbol.for("yaml.document"),y=Symbol.for("yaml.map"),p=Symbol.for("yaml.pair"),m=Symbol.for("yaml.scalar"),h=Symbol.for("yaml.seq"),f=Symbol.
for("yaml.node.type"),c=a=>!!a&&typeof a=="object"&&a[f]===u,l=a=>!!a&&typeof a=="object"&&a[f]===g,o=a=>!!a&&typeof a=="object"&&a[f]===y,i=a=>!!a&&typeof a=="object"&&a[f]===p,t=a=>!!a&&typeof a=="o\
bject"&&a[f]===m,s=a=>!!a&&typeof a=="object"&&a[f]===h;function e(a){if(a&&typeof a=="object")switch(a[f]){case y:case h:return!0}return!1}function n(a){if(a&&typeof a=="object")switch(a[f]){case u:case y:case m:case h:
return!0}return!1}const r=a=>(t(a)||e(a))&&!!a.anchor;b.ALIAS=u,b.DOC=g,b.MAP=y,b.NODE_TYPE=f,b.PAIR=p,b.SCALAR=m,b.SEQ=h,b.hasAnchor=r,b.isAlias=c,b.isCollection=e,b.isDocument=l,b.isMap=o,b.isNode=n,
b.isPair=i,b.isScalar=t,b.isSeq=s}),74043:((I,b,u)=>{"use strict";var g=u(41127);function y(p,m,h){if(Array.isArray(p))return p.map((f,c)=>y(f,String(c),h));if(p&&typeof p.toJSON=="function"){if(!h||!g.
hasAnchor(p))return p.toJSON(m,h);const f={aliasCount:0,count:1,res:void 0};h.anchors.set(p,f),h.onCreate=l=>{f.res=l,delete h.onCreate};const c=p.toJSON(m,h);return h.onCreate&&h.onCreate(c),c}return typeof p==
"bigint"&&!h?.keep?Number(p):p}b.toJS=y}),60110:((I,b,u)=>{"use strict";var g=u(48913),y=u(76842),p=u(91464),m=u(83069);function h(t,s=!0,e){if(t){const n=(r,a,d)=>{const S=typeof r=="number"?r:Array.
isArray(r)?r[0]:r.offset;if(e)e(S,a,d);else throw new p.YAMLParseError([S,S+1],a,d)};switch(t.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return y.resolveFlowScalar(t,s,n);case"\
block-scalar":return g.resolveBlockScalar({options:{strict:s}},t,n)}}return null}function f(t,s){const{implicitKey:e=!1,indent:n,inFlow:r=!1,offset:a=-1,type:d="PLAIN"}=s,S=m.stringifyString({type:d,value:t},
{implicitKey:e,indent:n>0?" ".repeat(n):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}}),v=s.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(S[0]){case"|":case">":{const w=S.indexOf(`
`),N=S.substring(0,w),A=S.substring(w+1)+`
`,C=[{type:"block-scalar-header",offset:a,indent:n,source:N}];return o(C,v)||C.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:a,indent:n,props:C,source:A}}case'"':return{type:"double-quoted-scalar",offset:a,indent:n,source:S,end:v};case"'":return{type:"single-quoted-scalar",offset:a,indent:n,source:S,
end:v};default:return{type:"scalar",offset:a,indent:n,source:S,end:v}}}function c(t,s,e={}){let{afterKey:n=!1,implicitKey:r=!1,inFlow:a=!1,type:d}=e,S="indent"in t?t.indent:null;if(n&&typeof S=="numbe\
r"&&(S+=2),!d)switch(t.type){case"single-quoted-scalar":d="QUOTE_SINGLE";break;case"double-quoted-scalar":d="QUOTE_DOUBLE";break;case"block-scalar":{const w=t.props[0];if(w.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");d=w.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:d="PLAIN"}const v=m.stringifyString({type:d,value:s},{implicitKey:r||S===null,indent:S!==
null&&S>0?" ".repeat(S):"",inFlow:a,options:{blockQuote:!0,lineWidth:-1}});switch(v[0]){case"|":case">":l(t,v);break;case'"':i(t,v,"double-quoted-scalar");break;case"'":i(t,v,"single-quoted-scalar");break;default:
i(t,v,"scalar")}}function l(t,s){const e=s.indexOf(`
`),n=s.substring(0,e),r=s.substring(e+1)+`
`;if(t.type==="block-scalar"){const a=t.props[0];if(a.type!=="block-scalar-header")throw new Error("Invalid block scalar header");a.source=n,t.source=r}else{const{offset:a}=t,d="indent"in t?t.indent:-1,
S=[{type:"block-scalar-header",offset:a,indent:d,source:n}];o(S,"end"in t?t.end:void 0)||S.push({type:"newline",offset:-1,indent:d,source:`
`});for(const v of Object.keys(t))v!=="type"&&v!=="offset"&&delete t[v];Object.assign(t,{type:"block-scalar",indent:d,props:S,source:r})}}function o(t,s){if(s)for(const e of s)switch(e.type){case"spac\
e":case"comment":t.push(e);break;case"newline":return t.push(e),!0}return!1}function i(t,s,e){switch(t.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":t.type=e,t.source=s;break;case"\
block-scalar":{const n=t.props.slice(1);let r=s.length;t.props[0].type==="block-scalar-header"&&(r-=t.props[0].source.length);for(const a of n)a.offset+=r;delete t.props,Object.assign(t,{type:e,source:s,
end:n});break}case"block-map":case"block-seq":{const r={type:"newline",offset:t.offset+s.length,indent:t.indent,source:`
`};delete t.items,Object.assign(t,{type:e,source:s,end:[r]});break}default:{const n="indent"in t?t.indent:-1,r="end"in t&&Array.isArray(t.end)?t.end.filter(a=>a.type==="space"||a.type==="comment"||a.type===
"newline"):[];for(const a of Object.keys(t))a!=="type"&&a!=="offset"&&delete t[a];Object.assign(t,{type:e,indent:n,source:s,end:r})}}}b.createScalarToken=f,b.resolveAsScalar=h,b.setScalarValue=c}),91733:((I,b)=>{
"use strict";const u=p=>"type"in p?g(p):y(p);function g(p){switch(p.type){case"block-scalar":{let m="";for(const h of p.props)m+=g(h);return m+p.source}case"block-map":case"block-seq":{let m="";for(const h of p.
items)m+=y(h);return m}case"flow-collection":{let m=p.start.source;for(const h of p.items)m+=y(h);for(const h of p.end)m+=h.source;return m}case"document":{let m=y(p);if(p.end)for(const h of p.end)m+=
h.source;return m}default:{let m=p.source;if("end"in p&&p.end)for(const h of p.end)m+=h.source;return m}}}function y({start:p,key:m,sep:h,value:f}){let c="";for(const l of p)c+=l.source;if(m&&(c+=g(m)),
h)for(const l of h)c+=l.source;return f&&(c+=g(f)),c}b.stringify=u}),97715:((I,b)=>{"use strict";const u=Symbol("break visit"),g=Symbol("skip children"),y=Symbol("remove item");function p(h,f){"type"in
h&&h.type==="document"&&(h={start:h.start,value:h.value}),m(Object.freeze([]),h,f)}p.BREAK=u,p.SKIP=g,p.REMOVE=y,p.itemAtPath=(h,f)=>{let c=h;for(const[l,o]of f){const i=c?.[l];if(i&&"items"in i)c=i.items[o];else
return}return c},p.parentCollection=(h,f)=>{const c=p.itemAtPath(h,f.slice(0,-1)),l=f[f.length-1][0],o=c?.[l];if(o&&"items"in o)return o;throw new Error("Parent collection not found")};function m(h,f,c){
let l=c(f,h);if(typeof l=="symbol")return l;for(const o of["key","value"]){const i=f[o];if(i&&"items"in i){for(let t=0;t<i.items.length;++t){const s=m(Object.freeze(h.concat([[o,t]])),i.items[t],c);if(typeof s==
"number")t=s-1;else{if(s===u)return u;s===y&&(i.items.splice(t,1),t-=1)}}typeof l=="function"&&o==="key"&&(l=l(f,h))}}return typeof l=="function"?l(f,h):l}b.visit=p}),3461:((I,b,u)=>{"use strict";var g=u(
60110),y=u(91733),p=u(97715);const m="\uFEFF",h="",f="",c="",l=s=>!!s&&"items"in s,o=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-scalar"||s.type==="block-sc\
alar");function i(s){switch(s){case m:return"<BOM>";case h:return"<DOC>";case f:return"<FLOW_END>";case c:return"<SCALAR>";default:return JSON.stringify(s)}}function t(s){switch(s){case m:return"byte-\
order-mark";case h:return"doc-mode";case f:return"flow-error-end";case c:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}b.createScalarToken=g.createScalarToken,b.resolveAsScalar=g.resolveAsScalar,
b.setScalarValue=g.setScalarValue,b.stringify=y.stringify,b.visit=p.visit,b.BOM=m,b.DOCUMENT=h,b.FLOW_END=f,b.SCALAR=c,b.isCollection=l,b.isScalar=o,b.prettyToken=i,b.tokenType=t}),40361:((I,b,u)=>{"u\
se strict";var g=u(3461);function y(o){switch(o){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}const p=new Set("0123456789ABCDEFabcdef"),m=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),h=new Set(",[]{}"),
f=new Set(` ,[]{}
\r	`),c=o=>!o||f.has(o);class l{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(i,t=!1){if(i){if(typeof i!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+i:i,this.lineEndPos=null}this.atEnd=!t;
let s=this.next??"stream";for(;s&&(t||this.hasChars(1));)s=yield*this.parseNext(s)}atLineEnd(){let i=this.pos,t=this.buffer[i];for(;t===" "||t==="	";)t=this.buffer[++i];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[i+1]===`
`:!1}charAt(i){return this.buffer[this.pos+i]}continueScalar(i){let t=this.buffer[i];if(this.indentNext>0){let s=0;for(;t===" ";)t=this.buffer[++s+i];if(t==="\r"){const e=this.buffer[s+i+1];if(e===`
`||!e&&!this.atEnd)return i+s+1}return t===`
`||s>=this.indentNext||!t&&!this.atEnd?i+s:-1}if(t==="-"||t==="."){const s=this.buffer.substr(i,3);if((s==="---"||s==="...")&&y(this.buffer[i+3]))return-1}return i}getLine(){let i=this.lineEndPos;return(typeof i!=
"number"||i!==-1&&i<this.pos)&&(i=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=i),i===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[i-1]==="\r"&&(i-=1),this.buffer.substring(this.pos,i))}hasChars(i){return this.pos+i<=this.buffer.length}setNext(i){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=i,null}peek(i){return this.buffer.substr(this.pos,i)}*parseNext(i){switch(i){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let i=this.getLine();
if(i===null)return this.setNext("stream");if(i[0]===g.BOM&&(yield*this.pushCount(1),i=i.substring(1)),i[0]==="%"){let t=i.length,s=i.indexOf("#");for(;s!==-1;){const n=i[s-1];if(n===" "||n==="	"){t=s-
1;break}else s=i.indexOf("#",s+1)}for(;;){const n=i[t-1];if(n===" "||n==="	")t-=1;else break}const e=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(i.length-e),this.
pushNewline(),"stream"}if(this.atLineEnd()){const t=yield*this.pushSpaces(!0);return yield*this.pushCount(i.length-t),yield*this.pushNewline(),"stream"}return yield g.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
const i=this.charAt(0);if(!i&&!this.atEnd)return this.setNext("line-start");if(i==="-"||i==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const t=this.peek(3);if((t==="---"||
t==="...")&&y(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!y(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){const[i,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((i==="-"||i==="?"||
i===":")&&y(t)){const s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);const i=this.getLine();if(i===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(i[t]){case"#":yield*this.pushCount(i.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(c),"doc";case'\
"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(i.length-t),yield*this.pushNewline(),yield*this.
parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let i,t,s=-1;do i=yield*this.pushNewline(),i>0?(t=yield*this.pushSpaces(!1),this.indentValue=s=t):t=0,t+=yield*this.
pushSpaces(!0);while(i+t>0);const e=this.getLine();if(e===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&e[0]!=="#"||s===0&&(e.startsWith("---")||e.startsWith("..."))&&y(e[3]))&&!(s===
this.indentNext-1&&this.flowLevel===1&&(e[0]==="]"||e[0]==="}")))return this.flowLevel=0,yield g.FLOW_END,yield*this.parseLineStart();let n=0;for(;e[n]===",";)n+=yield*this.pushCount(1),n+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(n+=yield*this.pushIndicators(),e[n]){case void 0:return"flow";case"#":return yield*this.pushCount(e.length-n),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(c),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{const r=this.charAt(1);if(this.flowKey||y(r)||r===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),
"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const i=this.charAt(0);let t=this.buffer.indexOf(i,this.pos+1);if(i==="'")for(;t!==-1&&this.buffer[t+1]==="'";)
t=this.buffer.indexOf("'",t+2);else for(;t!==-1;){let n=0;for(;this.buffer[t-1-n]==="\\";)n+=1;if(n%2===0)break;t=this.buffer.indexOf('"',t+1)}const s=this.buffer.substring(0,t);let e=s.indexOf(`
`,this.pos);if(e!==-1){for(;e!==-1;){const n=this.continueScalar(e+1);if(n===-1)break;e=s.indexOf(`
`,n)}e!==-1&&(t=e-(s[e-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let i=this.pos;for(;;){const t=this.buffer[++i];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>y(t)||t==="#")}*parseBlockScalar(){let i=this.pos-1,t=0,s;e:for(let n=this.pos;s=this.buffer[n];++n)switch(s){case" ":t+=1;break;case`
`:i=n,t=0;break;case"\r":{const r=this.buffer[n+1];if(!r&&!this.atEnd)return this.setNext("block-scalar");if(r===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{const n=this.continueScalar(i+1);if(n===-1)break;i=this.buffer.indexOf(`
`,n)}while(i!==-1);if(i===-1){if(!this.atEnd)return this.setNext("block-scalar");i=this.buffer.length}}let e=i+1;for(s=this.buffer[e];s===" ";)s=this.buffer[++e];if(s==="	"){for(;s==="	"||s===" "||s===
"\r"||s===`
`;)s=this.buffer[++e];i=e-1}else if(!this.blockScalarKeep)do{let n=i-1,r=this.buffer[n];r==="\r"&&(r=this.buffer[--n]);const a=n;for(;r===" ";)r=this.buffer[--n];if(r===`
`&&n>=this.pos&&n+1+t>a)i=n;else break}while(!0);return yield g.SCALAR,yield*this.pushToIndex(i+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const i=this.flowLevel>0;let t=this.pos-1,s=this.pos-
1,e;for(;e=this.buffer[++s];)if(e===":"){const n=this.buffer[s+1];if(y(n)||i&&h.has(n))break;t=s}else if(y(e)){let n=this.buffer[s+1];if(e==="\r"&&(n===`
`?(s+=1,e=`
`,n=this.buffer[s+1]):t=s),n==="#"||i&&h.has(n))break;if(e===`
`){const r=this.continueScalar(s+1);if(r===-1)break;s=Math.max(s,r-2)}}else{if(i&&h.has(e))break;t=s}return!e&&!this.atEnd?this.setNext("plain-scalar"):(yield g.SCALAR,yield*this.pushToIndex(t+1,!0),i?
"flow":"doc")}*pushCount(i){return i>0?(yield this.buffer.substr(this.pos,i),this.pos+=i,i):0}*pushToIndex(i,t){const s=this.buffer.slice(this.pos,i);return s?(yield s,this.pos+=s.length,s.length):(t&&
(yield""),0)}*pushIndicators(){let i=0;e:for(;;){switch(this.charAt(0)){case"!":i+=yield*this.pushTag(),i+=yield*this.pushSpaces(!0);continue e;case"&":i+=yield*this.pushUntil(c),i+=yield*this.pushSpaces(
!0);continue e;case"-":case"?":case":":{const t=this.flowLevel>0,s=this.charAt(1);if(y(s)||t&&h.has(s)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,i+=yield*this.pushCount(1),
i+=yield*this.pushSpaces(!0);continue e}}}break e}return i}*pushTag(){if(this.charAt(1)==="<"){let i=this.pos+2,t=this.buffer[i];for(;!y(t)&&t!==">";)t=this.buffer[++i];return yield*this.pushToIndex(t===
">"?i+1:i,!1)}else{let i=this.pos+1,t=this.buffer[i];for(;t;)if(m.has(t))t=this.buffer[++i];else if(t==="%"&&p.has(this.buffer[i+1])&&p.has(this.buffer[i+2]))t=this.buffer[i+=3];else break;return yield*this.
pushToIndex(i,!1)}}*pushNewline(){const i=this.buffer[this.pos];return i===`
`?yield*this.pushCount(1):i==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(i){let t=this.pos-1,s;do s=this.buffer[++t];while(s===" "||i&&s==="	");const e=t-this.pos;return e>0&&(yield this.buffer.substr(this.pos,e),this.pos=t),e}*pushUntil(i){
let t=this.pos,s=this.buffer[t];for(;!i(s);)s=this.buffer[++t];return yield*this.pushToIndex(t,!1)}}b.Lexer=l}),66628:((I,b)=>{"use strict";class u{constructor(){this.lineStarts=[],this.addNewLine=y=>this.
lineStarts.push(y),this.linePos=y=>{let p=0,m=this.lineStarts.length;for(;p<m;){const f=p+m>>1;this.lineStarts[f]<y?p=f+1:m=f}if(this.lineStarts[p]===y)return{line:p+1,col:1};if(p===0)return{line:0,col:y};
const h=this.lineStarts[p-1];return{line:p,col:y-h+1}}}}b.LineCounter=u}),3456:((I,b,u)=>{"use strict";var g=u(932),y=u(3461),p=u(40361);function m(s,e){for(let n=0;n<s.length;++n)if(s[n].type===e)return!0;
return!1}function h(s){for(let e=0;e<s.length;++e)switch(s[e].type){case"space":case"comment":case"newline":break;default:return e}return-1}function f(s){switch(s?.type){case"alias":case"scalar":case"\
single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function c(s){switch(s.type){case"document":return s.start;case"block-map":{const e=s.items[s.items.length-
1];return e.sep??e.start}case"block-seq":return s.items[s.items.length-1].start;default:return[]}}function l(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"\
explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;s[++e]?.type==="space";);return s.splice(e,s.length)}function o(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else
for(let n=0;n<e.length;++n)s.push(e[n])}function i(s){if(s.start.type==="flow-seq-start")for(const e of s.items)e.sep&&!e.value&&!m(e.start,"explicit-key-ind")&&!m(e.sep,"map-value-ind")&&(e.key&&(e.value=
e.key),delete e.key,f(e.value)?e.value.end?o(e.value.end,e.sep):e.value.end=e.sep:o(e.start,e.sep),delete e.sep)}class t{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.
onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new p.Lexer,this.onNewLine=e}*parse(e,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const r of this.lexer.lex(e,n))yield*this.
next(r);n||(yield*this.end())}*next(e){if(this.source=e,g.env.LOG_TOKENS&&console.log("|",y.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}const n=y.tokenType(
e);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(
this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);
break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=e.length}else{const r=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:r,source:e}),
this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){const e=this.peek(1);
if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();
switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.
blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.
documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){const n=e??this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty \
stack"};else if(this.stack.length===0)yield n;else{const r=this.peek(1);switch(n.type==="block-scalar"?n.indent="indent"in r?r.indent:0:n.type==="flow-collection"&&r.type==="document"&&(n.indent=0),n.
type==="flow-collection"&&i(n),r.type){case"document":r.value=n;break;case"block-scalar":r.props.push(n);break;case"block-map":{const a=r.items[r.items.length-1];if(a.value){r.items.push({start:[],key:n,
sep:[]}),this.onKeyLine=!0;return}else if(a.sep)a.value=n;else{Object.assign(a,{key:n,sep:[]}),this.onKeyLine=!a.explicitKey;return}break}case"block-seq":{const a=r.items[r.items.length-1];a.value?r.items.
push({start:[],value:n}):a.value=n;break}case"flow-collection":{const a=r.items[r.items.length-1];!a||a.value?r.items.push({start:[],key:n,sep:[]}):a.sep?a.value=n:Object.assign(a,{key:n,sep:[]});return}default:
yield*this.pop(),yield*this.pop(n)}if((r.type==="document"||r.type==="block-map"||r.type==="block-seq")&&(n.type==="block-map"||n.type==="block-seq")){const a=n.items[n.items.length-1];a&&!a.sep&&!a.value&&
a.start.length>0&&h(a.start)===-1&&(n.indent===0||a.start.every(d=>d.type!=="comment"||d.indent<n.indent))&&(r.type==="document"?r.end=a.start:r.items.push({start:a.start}),n.items.splice(-1,1))}}}*stream(){
switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"\
doc-mode":case"doc-start":{const e={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,
message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{h(e.start)!==-1?(yield*this.pop(),yield*this.
step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":e.start.push(this.sourceToken);return}const n=this.startBlockValue(e);n?this.stack.push(n):
yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){const n=c(this.peek(2)),r=l(n);let a;e.end?
(a=e.end,a.push(this.sourceToken),delete e.end):a=[this.sourceToken];const d={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,sep:a}]};this.onKeyLine=!0,this.stack[this.stack.length-
1]=d}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.
indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){const n=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,n.value){const r="end"in n.
value?n.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.type==="comment"?r?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(
this.sourceToken);return;case"space":case"comment":if(n.value)e.items.push({start:[this.sourceToken]});else if(n.sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,e.indent)){const a=e.
items[e.items.length-2]?.value?.end;if(Array.isArray(a)){o(a,n.start),a.push(this.sourceToken),e.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=e.indent){const r=!this.onKeyLine&&
this.indent===e.indent,a=r&&(n.sep||n.explicitKey)&&this.type!=="seq-item-ind";let d=[];if(a&&n.sep&&!n.value){const S=[];for(let v=0;v<n.sep.length;++v){const w=n.sep[v];switch(w.type){case"newline":
S.push(v);break;case"space":break;case"comment":w.indent>e.indent&&(S.length=0);break;default:S.length=0}}S.length>=2&&(d=n.sep.splice(S[1]))}switch(this.type){case"anchor":case"tag":a||n.value?(d.push(
this.sourceToken),e.items.push({start:d}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),
n.explicitKey=!0):a||n.value?(d.push(this.sourceToken),e.items.push({start:d,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],
explicitKey:!0}]}),this.onKeyLine=!0;return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(m(n.sep,"map-value-ind"))this.stack.
push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:d,key:null,sep:[this.sourceToken]}]});else if(f(n.key)&&!m(n.sep,"newline")){const S=l(n.start),v=n.key,w=n.sep;w.push(this.sourceToken),
delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:S,key:v,sep:w}]})}else d.length>0?n.sep=n.sep.concat(d,this.sourceToken):n.sep.push(this.
sourceToken);else if(m(n.start,"newline"))Object.assign(n,{key:null,sep:[this.sourceToken]});else{const S=l(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:S,
key:null,sep:[this.sourceToken]}]})}else n.sep?n.value||a?e.items.push({start:d,key:null,sep:[this.sourceToken]}):m(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"singl\
e-quoted-scalar":case"double-quoted-scalar":{const S=this.flowScalar(this.type);a||n.value?(e.items.push({start:d,key:S,sep:[]}),this.onKeyLine=!0):n.sep?this.stack.push(S):(Object.assign(n,{key:S,sep:[]}),
this.onKeyLine=!0);return}default:{const S=this.startBlockValue(e);if(S){if(S.type==="block-seq"){if(!n.explicitKey&&n.sep&&!m(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"\
Unexpected block-seq-ind on same line with key",source:this.source});return}}else r&&e.items.push({start:d});this.stack.push(S);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){const n=e.
items[e.items.length-1];switch(this.type){case"newline":if(n.value){const r="end"in n.value?n.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.type==="comment"?r?.push(this.sourceToken):e.items.
push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(n.start,e.indent)){
const a=e.items[e.items.length-2]?.value?.end;if(Array.isArray(a)){o(a,n.start),a.push(this.sourceToken),e.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||
this.indent<=e.indent)break;n.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;n.value||m(n.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):n.start.
push(this.sourceToken);return}if(this.indent>e.indent){const r=this.startBlockValue(e);if(r){this.stack.push(r);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){const n=e.items[e.items.length-
1];if(this.type==="flow-error-end"){let r;do yield*this.pop(),r=this.peek(1);while(r?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!n||n.sep?
e.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):
Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":!n||n.value?e.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):
n.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const a=this.flowScalar(this.type);!n||n.value?e.items.push({start:[],key:a,sep:[]}):
n.sep?this.stack.push(a):Object.assign(n,{key:a,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}const r=this.startBlockValue(e);r?this.stack.push(r):(yield*this.
pop(),yield*this.step())}else{const r=this.peek(2);if(r.type==="block-map"&&(this.type==="map-value-ind"&&r.indent===e.indent||this.type==="newline"&&!r.items[r.items.length-1].sep))yield*this.pop(),yield*this.
step();else if(this.type==="map-value-ind"&&r.type!=="flow-collection"){const a=c(r),d=l(a);i(e);const S=e.end.splice(1,e.end.length);S.push(this.sourceToken);const v={type:"block-map",offset:e.offset,
indent:e.indent,items:[{start:d,key:e,sep:S}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=v}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;const n=c(e),r=l(n);return r.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;const n=c(e),r=l(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,n){return this.type!==
"comment"||this.indent<=n?!1:e.every(r=>r.type==="newline"||r.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}b.Parser=t}),84047:((I,b,u)=>{"use strict";var g=u(89984),y=u(3021),
p=u(91464),m=u(57249),h=u(41127),f=u(66628),c=u(3456);function l(e){const n=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||n&&new f.LineCounter||null,prettyErrors:n}}function o(e,n={}){const{lineCounter:r,
prettyErrors:a}=l(n),d=new c.Parser(r?.addNewLine),S=new g.Composer(n),v=Array.from(S.compose(d.parse(e)));if(a&&r)for(const w of v)w.errors.forEach(p.prettifyError(e,r)),w.warnings.forEach(p.prettifyError(
e,r));return v.length>0?v:Object.assign([],{empty:!0},S.streamInfo())}function i(e,n={}){const{lineCounter:r,prettyErrors:a}=l(n),d=new c.Parser(r?.addNewLine),S=new g.Composer(n);let v=null;for(const w of S.
compose(d.parse(e),!0,e.length))if(!v)v=w;else if(v.options.logLevel!=="silent"){v.errors.push(new p.YAMLParseError(w.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use Y\
AML.parseAllDocuments()"));break}return a&&r&&(v.errors.forEach(p.prettifyError(e,r)),v.warnings.forEach(p.prettifyError(e,r))),v}function t(e,n,r){let a;typeof n=="function"?a=n:r===void 0&&n&&typeof n==
"object"&&(r=n);const d=i(e,r);if(!d)return null;if(d.warnings.forEach(S=>m.warn(d.options.logLevel,S)),d.errors.length>0){if(d.options.logLevel!=="silent")throw d.errors[0];d.errors=[]}return d.toJS(
Object.assign({reviver:a},r))}function s(e,n,r){let a=null;if(typeof n=="function"||Array.isArray(n)?a=n:r===void 0&&n&&(r=n),typeof r=="string"&&(r=r.length),typeof r=="number"){const d=Math.round(r);
r=d<1?void 0:d>8?{indent:8}:{indent:d}}if(e===void 0){const{keepUndefined:d}=r??n??{};if(!d)return}return h.isDocument(e)&&!a?e.toString(r):new y.Document(e,a,r).toString(r)}b.parse=t,b.parseAllDocuments=
o,b.parseDocument=i,b.stringify=s}),45840:((I,b,u)=>{"use strict";var g=u(41127),y=u(47451),p=u(1706),m=u(66464),h=u(90018);const f=(l,o)=>l.key<o.key?-1:l.key>o.key?1:0;class c{constructor({compat:o,
customTags:i,merge:t,resolveKnownTags:s,schema:e,sortMapEntries:n,toStringDefaults:r}){this.compat=Array.isArray(o)?h.getTags(o,"compat"):o?h.getTags(null,o):null,this.name=typeof e=="string"&&e||"cor\
e",this.knownTags=s?h.coreKnownTags:{},this.tags=h.getTags(i,this.name,t),this.toStringOptions=r??null,Object.defineProperty(this,g.MAP,{value:y.map}),Object.defineProperty(this,g.SCALAR,{value:m.string}),
Object.defineProperty(this,g.SEQ,{value:p.seq}),this.sortMapEntries=typeof n=="function"?n:n===!0?f:null}clone(){const o=Object.create(c.prototype,Object.getOwnPropertyDescriptors(this));return o.tags=
this.tags.slice(),o}}b.Schema=c}),47451:((I,b,u)=>{"use strict";var g=u(41127),y=u(84454);const p={collection:"map",default:!0,nodeClass:y.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(m,h){return g.isMap(
m)||h("Expected a mapping for this tag"),m},createNode:(m,h,f)=>y.YAMLMap.from(m,h,f)};b.map=p}),73632:((I,b,u)=>{"use strict";var g=u(63301);const y={identify:p=>p==null,createNode:()=>new g.Scalar(null),
default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new g.Scalar(null),stringify:({source:p},m)=>typeof p=="string"&&y.test.test(p)?p:m.options.nullStr};b.nullTag=y}),1706:((I,b,u)=>{
"use strict";var g=u(41127),y=u(92223);const p={collection:"seq",default:!0,nodeClass:y.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(m,h){return g.isSeq(m)||h("Expected a sequence for this tag"),m},createNode:(m,h,f)=>y.
YAMLSeq.from(m,h,f)};b.seq=p}),66464:((I,b,u)=>{"use strict";var g=u(83069);const y={identify:p=>typeof p=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:p=>p,stringify(p,m,h,f){return m=Object.
assign({actualString:!0},m),g.stringifyString(p,m,h,f)}};b.string=y}),73959:((I,b,u)=>{"use strict";var g=u(63301);const y={identify:p=>typeof p=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
resolve:p=>new g.Scalar(p[0]==="t"||p[0]==="T"),stringify({source:p,value:m},h){if(p&&y.test.test(p)){const f=p[0]==="t"||p[0]==="T";if(m===f)return p}return m?h.options.trueStr:h.options.falseStr}};b.
boolTag=y}),38405:((I,b,u)=>{"use strict";var g=u(63301),y=u(28689);const p={identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
resolve:f=>f.slice(-3).toLowerCase()==="nan"?NaN:f[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:y.stringifyNumber},m={identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:f=>parseFloat(f),stringify(f){const c=Number(f.value);return isFinite(c)?c.toExponential():y.stringifyNumber(
f)}},h={identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(f){const c=new g.Scalar(parseFloat(f)),l=f.indexOf(".");return l!==-1&&
f[f.length-1]==="0"&&(c.minFractionDigits=f.length-l-1),c},stringify:y.stringifyNumber};b.float=h,b.floatExp=m,b.floatNaN=p}),59874:((I,b,u)=>{"use strict";var g=u(28689);const y=l=>typeof l=="bigint"||
Number.isInteger(l),p=(l,o,i,{intAsBigInt:t})=>t?BigInt(l):parseInt(l.substring(o),i);function m(l,o,i){const{value:t}=l;return y(t)&&t>=0?i+t.toString(o):g.stringifyNumber(l)}const h={identify:l=>y(l)&&
l>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(l,o,i)=>p(l,2,8,i),stringify:l=>m(l,8,"0o")},f={identify:y,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,
resolve:(l,o,i)=>p(l,0,10,i),stringify:g.stringifyNumber},c={identify:l=>y(l)&&l>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(l,o,i)=>p(l,2,16,i),stringify:l=>m(
l,16,"0x")};b.int=f,b.intHex=c,b.intOct=h}),70896:((I,b,u)=>{"use strict";var g=u(47451),y=u(73632),p=u(1706),m=u(66464),h=u(73959),f=u(38405),c=u(59874);const l=[g.map,p.seq,m.string,y.nullTag,h.boolTag,
c.intOct,c.int,c.intHex,f.floatNaN,f.floatExp,f.float];b.schema=l}),33559:((I,b,u)=>{"use strict";var g=u(63301),y=u(47451),p=u(1706);function m(o){return typeof o=="bigint"||Number.isInteger(o)}const h=({
value:o})=>JSON.stringify(o),f=[{identify:o=>typeof o=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:o=>o,stringify:h},{identify:o=>o==null,createNode:()=>new g.Scalar(null),default:!0,tag:"\
tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:h},{identify:o=>typeof o=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:o=>o==="true",stringify:h},{identify:m,
default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(o,i,{intAsBigInt:t})=>t?BigInt(o):parseInt(o,10),stringify:({value:o})=>m(o)?o.toString():JSON.stringify(o)},{identify:o=>typeof o==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:o=>parseFloat(o),stringify:h}],c={default:!0,tag:"",test:/^/,resolve(o,i){return i(
`Unresolved plain scalar ${JSON.stringify(o)}`),o}},l=[y.map,p.seq].concat(f,c);b.schema=l}),90018:((I,b,u)=>{"use strict";var g=u(47451),y=u(73632),p=u(1706),m=u(66464),h=u(73959),f=u(38405),c=u(59874),
l=u(70896),o=u(33559),i=u(56083),t=u(90452),s=u(50303),e=u(18385),n=u(35913),r=u(81528),a=u(24371);const d=new Map([["core",l.schema],["failsafe",[g.map,p.seq,m.string]],["json",o.schema],["yaml11",n.
schema],["yaml-1.1",n.schema]]),S={binary:i.binary,bool:h.boolTag,float:f.float,floatExp:f.floatExp,floatNaN:f.floatNaN,floatTime:a.floatTime,int:c.int,intHex:c.intHex,intOct:c.intOct,intTime:a.intTime,
map:g.map,merge:t.merge,null:y.nullTag,omap:s.omap,pairs:e.pairs,seq:p.seq,set:r.set,timestamp:a.timestamp},v={"tag:yaml.org,2002:binary":i.binary,"tag:yaml.org,2002:merge":t.merge,"tag:yaml.org,2002:\
omap":s.omap,"tag:yaml.org,2002:pairs":e.pairs,"tag:yaml.org,2002:set":r.set,"tag:yaml.org,2002:timestamp":a.timestamp};function w(N,A,C){const L=d.get(A);if(L&&!N)return C&&!L.includes(t.merge)?L.concat(
t.merge):L.slice();let E=L;if(!E)if(Array.isArray(N))E=[];else{const M=Array.from(d.keys()).filter(D=>D!=="yaml11").map(D=>JSON.stringify(D)).join(", ");throw new Error(`Unknown schema "${A}"; use one\
 of ${M} or define customTags array`)}if(Array.isArray(N))for(const M of N)E=E.concat(M);else typeof N=="function"&&(E=N(E.slice()));return C&&(E=E.concat(t.merge)),E.reduce((M,D)=>{const $=typeof D==
"string"?S[D]:D;if(!$){const O=JSON.stringify(D),K=Object.keys(S).map(T=>JSON.stringify(T)).join(", ");throw new Error(`Unknown custom tag ${O}; use one of ${K}`)}return M.includes($)||M.push($),M},[])}
b.coreKnownTags=v,b.getTags=w}),56083:((I,b,u)=>{"use strict";var g=u(20181),y=u(63301),p=u(83069);const m={identify:h=>h instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(h,f){if(typeof g.
Buffer=="function")return g.Buffer.from(h,"base64");if(typeof atob=="function"){const c=atob(h.replace(/[\n\r]/g,"")),l=new Uint8Array(c.length);for(let o=0;o<c.length;++o)l[o]=c.charCodeAt(o);return l}else
return f("This environment does not support reading binary tags; either Buffer or atob is required"),h},stringify({comment:h,type:f,value:c},l,o,i){if(!c)return"";const t=c;let s;if(typeof g.Buffer=="\
function")s=t instanceof g.Buffer?t.toString("base64"):g.Buffer.from(t.buffer).toString("base64");else if(typeof btoa=="function"){let e="";for(let n=0;n<t.length;++n)e+=String.fromCharCode(t[n]);s=btoa(
e)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(f??(f=y.Scalar.BLOCK_LITERAL),f!==y.Scalar.QUOTE_DOUBLE){const e=Math.max(l.options.
lineWidth-l.indent.length,l.options.minContentWidth),n=Math.ceil(s.length/e),r=new Array(n);for(let a=0,d=0;a<n;++a,d+=e)r[a]=s.substr(d,e);s=r.join(f===y.Scalar.BLOCK_LITERAL?`
`:" ")}return p.stringifyString({comment:h,type:f,value:s},l,o,i)}};b.binary=m}),88398:((I,b,u)=>{"use strict";var g=u(63301);function y({value:h,source:f},c){return f&&(h?p:m).test.test(f)?f:h?c.options.
trueStr:c.options.falseStr}const p={identify:h=>h===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new g.Scalar(!0),stringify:y},m={identify:h=>h===
!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new g.Scalar(!1),stringify:y};b.falseTag=m,b.trueTag=p}),35782:((I,b,u)=>{"use strict";var g=u(
63301),y=u(28689);const p={identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:f=>f.slice(-3).toLowerCase()==="nan"?NaN:
f[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:y.stringifyNumber},m={identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:f=>parseFloat(f.replace(/_/g,"")),stringify(f){const c=Number(f.value);return isFinite(c)?c.toExponential():y.stringifyNumber(f)}},h={identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(f){const c=new g.Scalar(parseFloat(f.replace(/_/g,""))),l=f.indexOf(".");if(l!==-1){const o=f.substring(l+1).replace(/_/g,"");o[o.length-
1]==="0"&&(c.minFractionDigits=o.length)}return c},stringify:y.stringifyNumber};b.float=h,b.floatExp=m,b.floatNaN=p}),10873:((I,b,u)=>{"use strict";var g=u(28689);const y=o=>typeof o=="bigint"||Number.
isInteger(o);function p(o,i,t,{intAsBigInt:s}){const e=o[0];if((e==="-"||e==="+")&&(i+=1),o=o.substring(i).replace(/_/g,""),s){switch(t){case 2:o=`0b${o}`;break;case 8:o=`0o${o}`;break;case 16:o=`0x${o}`;
break}const r=BigInt(o);return e==="-"?BigInt(-1)*r:r}const n=parseInt(o,t);return e==="-"?-1*n:n}function m(o,i,t){const{value:s}=o;if(y(s)){const e=s.toString(i);return s<0?"-"+t+e.substr(1):t+e}return g.
stringifyNumber(o)}const h={identify:y,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(o,i,t)=>p(o,2,2,t),stringify:o=>m(o,2,"0b")},f={identify:y,default:!0,tag:"t\
ag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(o,i,t)=>p(o,1,8,t),stringify:o=>m(o,8,"0")},c={identify:y,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(o,i,t)=>p(
o,0,10,t),stringify:g.stringifyNumber},l={identify:y,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(o,i,t)=>p(o,2,16,t),stringify:o=>m(o,16,"0x")};b.int=c,b.
intBin=h,b.intHex=l,b.intOct=f}),90452:((I,b,u)=>{"use strict";var g=u(41127),y=u(63301);const p="<<",m={identify:o=>o===p||typeof o=="symbol"&&o.description===p,default:"key",tag:"tag:yaml.org,2002:m\
erge",test:/^<<$/,resolve:()=>Object.assign(new y.Scalar(Symbol(p)),{addToJSMap:f}),stringify:()=>p},h=(o,i)=>(m.identify(i)||g.isScalar(i)&&(!i.type||i.type===y.Scalar.PLAIN)&&m.identify(i.value))&&o?.
doc.schema.tags.some(t=>t.tag===m.tag&&t.default);function f(o,i,t){const s=l(o,t);if(g.isSeq(s))for(const e of s.items)c(o,i,e);else if(Array.isArray(s))for(const e of s)c(o,i,e);else c(o,i,s)}function c(o,i,t){
const s=l(o,t);if(!g.isMap(s))throw new Error("Merge sources must be maps or map aliases");const e=s.toJSON(null,o,Map);for(const[n,r]of e)i instanceof Map?i.has(n)||i.set(n,r):i instanceof Set?i.add(
n):Object.prototype.hasOwnProperty.call(i,n)||Object.defineProperty(i,n,{value:r,writable:!0,enumerable:!0,configurable:!0});return i}function l(o,i){return o&&g.isAlias(i)?i.resolve(o.doc,o):i}b.addMergeToJSMap=
f,b.isMergeKey=h,b.merge=m}),50303:((I,b,u)=>{"use strict";var g=u(41127),y=u(74043),p=u(84454),m=u(92223),h=u(18385);class f extends m.YAMLSeq{constructor(){super(),this.add=p.YAMLMap.prototype.add.bind(
this),this.delete=p.YAMLMap.prototype.delete.bind(this),this.get=p.YAMLMap.prototype.get.bind(this),this.has=p.YAMLMap.prototype.has.bind(this),this.set=p.YAMLMap.prototype.set.bind(this),this.tag=f.tag}toJSON(o,i){
if(!i)return super.toJSON(o);const t=new Map;i?.onCreate&&i.onCreate(t);for(const s of this.items){let e,n;if(g.isPair(s)?(e=y.toJS(s.key,"",i),n=y.toJS(s.value,e,i)):e=y.toJS(s,"",i),t.has(e))throw new Error(
"Ordered maps must not include duplicate keys");t.set(e,n)}return t}static from(o,i,t){const s=h.createPairs(o,i,t),e=new this;return e.items=s.items,e}}f.tag="tag:yaml.org,2002:omap";const c={collection:"\
seq",identify:l=>l instanceof Map,nodeClass:f,default:!1,tag:"tag:yaml.org,2002:omap",resolve(l,o){const i=h.resolvePairs(l,o),t=[];for(const{key:s}of i.items)g.isScalar(s)&&(t.includes(s.value)?o(`Or\
dered maps must not include duplicate keys: ${s.value}`):t.push(s.value));return Object.assign(new f,i)},createNode:(l,o,i)=>f.from(l,o,i)};b.YAMLOMap=f,b.omap=c}),18385:((I,b,u)=>{"use strict";var g=u(
41127),y=u(57165),p=u(63301),m=u(92223);function h(l,o){if(g.isSeq(l))for(let i=0;i<l.items.length;++i){let t=l.items[i];if(!g.isPair(t)){if(g.isMap(t)){t.items.length>1&&o("Each pair must have its ow\
n sequence indicator");const s=t.items[0]||new y.Pair(new p.Scalar(null));if(t.commentBefore&&(s.key.commentBefore=s.key.commentBefore?`${t.commentBefore}
${s.key.commentBefore}`:t.commentBefore),t.comment){const e=s.value??s.key;e.comment=e.comment?`${t.comment}
${e.comment}`:t.comment}t=s}l.items[i]=g.isPair(t)?t:new y.Pair(t)}}else o("Expected a sequence for this tag");return l}function f(l,o,i){const{replacer:t}=i,s=new m.YAMLSeq(l);s.tag="tag:yaml.org,200\
2:pairs";let e=0;if(o&&Symbol.iterator in Object(o))for(let n of o){typeof t=="function"&&(n=t.call(o,String(e++),n));let r,a;if(Array.isArray(n))if(n.length===2)r=n[0],a=n[1];else throw new TypeError(
`Expected [key, value] tuple: ${n}`);else if(n&&n instanceof Object){const d=Object.keys(n);if(d.length===1)r=d[0],a=n[r];else throw new TypeError(`Expected tuple with one key, not ${d.length} keys`)}else
r=n;s.items.push(y.createPair(r,a,i))}return s}const c={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:h,createNode:f};b.createPairs=f,b.pairs=c,b.resolvePairs=h}),35913:((I,b,u)=>{
"use strict";var g=u(47451),y=u(73632),p=u(1706),m=u(66464),h=u(56083),f=u(88398),c=u(35782),l=u(10873),o=u(90452),i=u(50303),t=u(18385),s=u(81528),e=u(24371);const n=[g.map,p.seq,m.string,y.nullTag,f.
trueTag,f.falseTag,l.intBin,l.intOct,l.int,l.intHex,c.floatNaN,c.floatExp,c.float,h.binary,o.merge,i.omap,t.pairs,s.set,e.intTime,e.floatTime,e.timestamp];b.schema=n}),81528:((I,b,u)=>{"use strict";var g=u(
41127),y=u(57165),p=u(84454);class m extends p.YAMLMap{constructor(c){super(c),this.tag=m.tag}add(c){let l;g.isPair(c)?l=c:c&&typeof c=="object"&&"key"in c&&"value"in c&&c.value===null?l=new y.Pair(c.
key,null):l=new y.Pair(c,null),p.findPair(this.items,l.key)||this.items.push(l)}get(c,l){const o=p.findPair(this.items,c);return!l&&g.isPair(o)?g.isScalar(o.key)?o.key.value:o.key:o}set(c,l){if(typeof l!=
"boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof l}`);const o=p.findPair(this.items,c);o&&!l?this.items.splice(this.items.indexOf(o),1):!o&&l&&this.items.
push(new y.Pair(c))}toJSON(c,l){return super.toJSON(c,l,Set)}toString(c,l,o){if(!c)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},c,{allNullValues:!0}),
l,o);throw new Error("Set items must all have null values")}static from(c,l,o){const{replacer:i}=o,t=new this(c);if(l&&Symbol.iterator in Object(l))for(let s of l)typeof i=="function"&&(s=i.call(l,s,s)),
t.items.push(y.createPair(s,null,o));return t}}m.tag="tag:yaml.org,2002:set";const h={collection:"map",identify:f=>f instanceof Set,nodeClass:m,default:!1,tag:"tag:yaml.org,2002:set",createNode:(f,c,l)=>m.
from(f,c,l),resolve(f,c){if(g.isMap(f)){if(f.hasAllNullValues(!0))return Object.assign(new m,f);c("Set items must all have null values")}else c("Expected a mapping for this tag");return f}};b.YAMLSet=
m,b.set=h}),24371:((I,b,u)=>{"use strict";var g=u(28689);function y(c,l){const o=c[0],i=o==="-"||o==="+"?c.substring(1):c,t=e=>l?BigInt(e):Number(e),s=i.replace(/_/g,"").split(":").reduce((e,n)=>e*t(60)+
t(n),t(0));return o==="-"?t(-1)*s:s}function p(c){let{value:l}=c,o=e=>e;if(typeof l=="bigint")o=e=>BigInt(e);else if(isNaN(l)||!isFinite(l))return g.stringifyNumber(c);let i="";l<0&&(i="-",l*=o(-1));const t=o(
60),s=[l%t];return l<60?s.unshift(0):(l=(l-s[0])/t,s.unshift(l%t),l>=60&&(l=(l-s[0])/t,s.unshift(l))),i+s.map(e=>String(e).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const m={identify:c=>typeof c==
"bigint"||Number.isInteger(c),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(c,l,{intAsBigInt:o})=>y(c,o),stringify:p},h={identify:c=>typeof c==
"number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:c=>y(c,!1),stringify:p},f={identify:c=>c instanceof Date,default:!0,tag:"ta\
g:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(c){
const l=c.match(f.test);if(!l)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");const[,o,i,t,s,e,n]=l.map(Number),r=l[7]?Number((l[7]+"00").substr(1,3)):0;let a=Date.UTC(o,i-1,t,
s||0,e||0,n||0,r);const d=l[8];if(d&&d!=="Z"){let S=y(d,!1);Math.abs(S)<30&&(S*=60),a-=6e4*S}return new Date(a)},stringify:({value:c})=>c?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};b.floatTime=
h,b.intTime=m,b.timestamp=f}),34475:((I,b)=>{"use strict";const u="flow",g="block",y="quoted";function p(h,f,c="flow",{indentAtStart:l,lineWidth:o=80,minContentWidth:i=20,onFold:t,onOverflow:s}={}){if(!o||
o<0)return h;o<i&&(i=0);const e=Math.max(1+i,1+o-f.length);if(h.length<=e)return h;const n=[],r={};let a=o-f.length;typeof l=="number"&&(l>o-Math.max(2,i)?n.push(0):a=o-l);let d,S,v=!1,w=-1,N=-1,A=-1;
c===g&&(w=m(h,w,f.length),w!==-1&&(a=w+e));for(let L;L=h[w+=1];){if(c===y&&L==="\\"){switch(N=w,h[w+1]){case"x":w+=3;break;case"u":w+=5;break;case"U":w+=9;break;default:w+=1}A=w}if(L===`
`)c===g&&(w=m(h,w,f.length)),a=w+f.length+e,d=void 0;else{if(L===" "&&S&&S!==" "&&S!==`
`&&S!=="	"){const E=h[w+1];E&&E!==" "&&E!==`
`&&E!=="	"&&(d=w)}if(w>=a)if(d)n.push(d),a=d+e,d=void 0;else if(c===y){for(;S===" "||S==="	";)S=L,L=h[w+=1],v=!0;const E=w>A+1?w-2:N-1;if(r[E])return h;n.push(E),r[E]=!0,a=E+e,d=void 0}else v=!0}S=L}if(v&&
s&&s(),n.length===0)return h;t&&t();let C=h.slice(0,n[0]);for(let L=0;L<n.length;++L){const E=n[L],M=n[L+1]||h.length;E===0?C=`
${f}${h.slice(0,M)}`:(c===y&&r[E]&&(C+=`${h[E]}\\`),C+=`
${f}${h.slice(E+1,M)}`)}return C}function m(h,f,c){let l=f,o=f+1,i=h[o];for(;i===" "||i==="	";)if(f<o+c)i=h[++f];else{do i=h[++f];while(i&&i!==`
`);l=f,o=f+1,i=h[o]}return l}b.FOLD_BLOCK=g,b.FOLD_FLOW=u,b.FOLD_QUOTED=y,b.foldFlowLines=p}),2148:((I,b,u)=>{"use strict";var g=u(71596),y=u(41127),p=u(59799),m=u(83069);function h(o,i){const t=Object.
assign({blockQuote:!0,commentString:p.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,
indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},o.schema.toStringOptions,i);let s;switch(t.collectionStyle){case"\
block":s=!1;break;case"flow":s=!0;break;default:s=null}return{anchors:new Set,doc:o,flowCollectionPadding:t.flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):
"  ",inFlow:s,options:t}}function f(o,i){if(i.tag){const e=o.filter(n=>n.tag===i.tag);if(e.length>0)return e.find(n=>n.format===i.format)??e[0]}let t,s;if(y.isScalar(i)){s=i.value;let e=o.filter(n=>n.
identify?.(s));if(e.length>1){const n=e.filter(r=>r.test);n.length>0&&(e=n)}t=e.find(n=>n.format===i.format)??e.find(n=>!n.format)}else s=i,t=o.find(e=>e.nodeClass&&s instanceof e.nodeClass);if(!t){const e=s?.
constructor?.name??(s===null?"null":typeof s);throw new Error(`Tag not resolved for ${e} value`)}return t}function c(o,i,{anchors:t,doc:s}){if(!s.directives)return"";const e=[],n=(y.isScalar(o)||y.isCollection(
o))&&o.anchor;n&&g.anchorIsValid(n)&&(t.add(n),e.push(`&${n}`));const r=o.tag??(i.default?null:i.tag);return r&&e.push(s.directives.tagString(r)),e.join(" ")}function l(o,i,t,s){if(y.isPair(o))return o.
toString(i,t,s);if(y.isAlias(o)){if(i.doc.directives)return o.toString(i);if(i.resolvedAliases?.has(o))throw new TypeError("Cannot stringify circular structure without alias nodes");i.resolvedAliases?
i.resolvedAliases.add(o):i.resolvedAliases=new Set([o]),o=o.resolve(i.doc)}let e;const n=y.isNode(o)?o:i.doc.createNode(o,{onTagObj:d=>e=d});e??(e=f(i.doc.schema.tags,n));const r=c(n,e,i);r.length>0&&
(i.indentAtStart=(i.indentAtStart??0)+r.length+1);const a=typeof e.stringify=="function"?e.stringify(n,i,t,s):y.isScalar(n)?m.stringifyString(n,i,t,s):n.toString(i,t,s);return r?y.isScalar(n)||a[0]===
"{"||a[0]==="["?`${r} ${a}`:`${r}
${i.indent}${a}`:a}b.createStringifyContext=h,b.stringify=l}),61212:((I,b,u)=>{"use strict";var g=u(41127),y=u(2148),p=u(59799);function m(l,o,i){return(o.inFlow??l.flow?f:h)(l,o,i)}function h({comment:l,
items:o},i,{blockItemPrefix:t,flowChars:s,itemIndent:e,onChompKeep:n,onComment:r}){const{indent:a,options:{commentString:d}}=i,S=Object.assign({},i,{indent:e,type:null});let v=!1;const w=[];for(let A=0;A<
o.length;++A){const C=o[A];let L=null;if(g.isNode(C))!v&&C.spaceBefore&&w.push(""),c(i,w,C.commentBefore,v),C.comment&&(L=C.comment);else if(g.isPair(C)){const M=g.isNode(C.key)?C.key:null;M&&(!v&&M.spaceBefore&&
w.push(""),c(i,w,M.commentBefore,v))}v=!1;let E=y.stringify(C,S,()=>L=null,()=>v=!0);L&&(E+=p.lineComment(E,e,d(L))),v&&L&&(v=!1),w.push(t+E)}let N;if(w.length===0)N=s.start+s.end;else{N=w[0];for(let A=1;A<
w.length;++A){const C=w[A];N+=C?`
${a}${C}`:`
`}}return l?(N+=`
`+p.indentComment(d(l),a),r&&r()):v&&n&&n(),N}function f({items:l},o,{flowChars:i,itemIndent:t}){const{indent:s,indentStep:e,flowCollectionPadding:n,options:{commentString:r}}=o;t+=e;const a=Object.assign(
{},o,{indent:t,inFlow:!0,type:null});let d=!1,S=0;const v=[];for(let A=0;A<l.length;++A){const C=l[A];let L=null;if(g.isNode(C))C.spaceBefore&&v.push(""),c(o,v,C.commentBefore,!1),C.comment&&(L=C.comment);else if(g.
isPair(C)){const M=g.isNode(C.key)?C.key:null;M&&(M.spaceBefore&&v.push(""),c(o,v,M.commentBefore,!1),M.comment&&(d=!0));const D=g.isNode(C.value)?C.value:null;D?(D.comment&&(L=D.comment),D.commentBefore&&
(d=!0)):C.value==null&&M?.comment&&(L=M.comment)}L&&(d=!0);let E=y.stringify(C,a,()=>L=null);d||(d=v.length>S||E.includes(`
`)),A<l.length-1?E+=",":o.options.trailingComma&&(o.options.lineWidth>0&&(d||(d=v.reduce((M,D)=>M+D.length+2,2)+(E.length+2)>o.options.lineWidth)),d&&(E+=",")),L&&(E+=p.lineComment(E,t,r(L))),v.push(E),
S=v.length}const{start:w,end:N}=i;if(v.length===0)return w+N;if(!d){const A=v.reduce((C,L)=>C+L.length+2,2);d=o.options.lineWidth>0&&A>o.options.lineWidth}if(d){let A=w;for(const C of v)A+=C?`
${e}${s}${C}`:`
`;return`${A}
${s}${N}`}else return`${w}${n}${v.join(" ")}${n}${N}`}function c({indent:l,options:{commentString:o}},i,t,s){if(t&&s&&(t=t.replace(/^\n+/,"")),t){const e=p.indentComment(o(t),l);i.push(e.trimStart())}}
b.stringifyCollection=m}),59799:((I,b)=>{"use strict";const u=p=>p.replace(/^(?!$)(?: $)?/gm,"#");function g(p,m){return/^\n+$/.test(p)?p.substring(1):m?p.replace(/^(?! *$)/gm,m):p}const y=(p,m,h)=>p.
endsWith(`
`)?g(h,m):h.includes(`
`)?`
`+g(h,m):(p.endsWith(" ")?"":" ")+h;b.indentComment=g,b.lineComment=y,b.stringifyComment=u}),6829:((I,b,u)=>{"use strict";var g=u(41127),y=u(2148),p=u(59799);function m(h,f){const c=[];let l=f.directives===
!0;if(f.directives!==!1&&h.directives){const e=h.directives.toString(h);e?(c.push(e),l=!0):h.directives.docStart&&(l=!0)}l&&c.push("---");const o=y.createStringifyContext(h,f),{commentString:i}=o.options;
if(h.commentBefore){c.length!==1&&c.unshift("");const e=i(h.commentBefore);c.unshift(p.indentComment(e,""))}let t=!1,s=null;if(h.contents){if(g.isNode(h.contents)){if(h.contents.spaceBefore&&l&&c.push(
""),h.contents.commentBefore){const r=i(h.contents.commentBefore);c.push(p.indentComment(r,""))}o.forceBlockIndent=!!h.comment,s=h.contents.comment}const e=s?void 0:()=>t=!0;let n=y.stringify(h.contents,
o,()=>s=null,e);s&&(n+=p.lineComment(n,"",i(s))),(n[0]==="|"||n[0]===">")&&c[c.length-1]==="---"?c[c.length-1]=`--- ${n}`:c.push(n)}else c.push(y.stringify(h.contents,o));if(h.directives?.docEnd)if(h.
comment){const e=i(h.comment);e.includes(`
`)?(c.push("..."),c.push(p.indentComment(e,""))):c.push(`... ${e}`)}else c.push("...");else{let e=h.comment;e&&t&&(e=e.replace(/^\n+/,"")),e&&((!t||s)&&c[c.length-1]!==""&&c.push(""),c.push(p.indentComment(
i(e),"")))}return c.join(`
`)+`
`}b.stringifyDocument=m}),28689:((I,b)=>{"use strict";function u({format:g,minFractionDigits:y,tag:p,value:m}){if(typeof m=="bigint")return String(m);const h=typeof m=="number"?m:Number(m);if(!isFinite(
h))return isNaN(h)?".nan":h<0?"-.inf":".inf";let f=Object.is(m,-0)?"-0":JSON.stringify(m);if(!g&&y&&(!p||p==="tag:yaml.org,2002:float")&&/^-?\d/.test(f)&&!f.includes("e")){let c=f.indexOf(".");c<0&&(c=
f.length,f+=".");let l=y-(f.length-c-1);for(;l-- >0;)f+="0"}return f}b.stringifyNumber=u}),59748:((I,b,u)=>{"use strict";var g=u(41127),y=u(63301),p=u(2148),m=u(59799);function h({key:f,value:c},l,o,i){
const{allNullValues:t,doc:s,indent:e,indentStep:n,options:{commentString:r,indentSeq:a,simpleKeys:d}}=l;let S=g.isNode(f)&&f.comment||null;if(d){if(S)throw new Error("With simple keys, key nodes canno\
t have comments");if(g.isCollection(f)||!g.isNode(f)&&typeof f=="object"){const O="With simple keys, collection cannot be used as a key value";throw new Error(O)}}let v=!d&&(!f||S&&c==null&&!l.inFlow||
g.isCollection(f)||(g.isScalar(f)?f.type===y.Scalar.BLOCK_FOLDED||f.type===y.Scalar.BLOCK_LITERAL:typeof f=="object"));l=Object.assign({},l,{allNullValues:!1,implicitKey:!v&&(d||!t),indent:e+n});let w=!1,
N=!1,A=p.stringify(f,l,()=>w=!0,()=>N=!0);if(!v&&!l.inFlow&&A.length>1024){if(d)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");v=!0}if(l.inFlow){if(t||
c==null)return w&&o&&o(),A===""?"?":v?`? ${A}`:A}else if(t&&!d||c==null&&v)return A=`? ${A}`,S&&!w?A+=m.lineComment(A,l.indent,r(S)):N&&i&&i(),A;w&&(S=null),v?(S&&(A+=m.lineComment(A,l.indent,r(S))),A=
`? ${A}
${e}:`):(A=`${A}:`,S&&(A+=m.lineComment(A,l.indent,r(S))));let C,L,E;g.isNode(c)?(C=!!c.spaceBefore,L=c.commentBefore,E=c.comment):(C=!1,L=null,E=null,c&&typeof c=="object"&&(c=s.createNode(c))),l.implicitKey=
!1,!v&&!S&&g.isScalar(c)&&(l.indentAtStart=A.length+1),N=!1,!a&&n.length>=2&&!l.inFlow&&!v&&g.isSeq(c)&&!c.flow&&!c.tag&&!c.anchor&&(l.indent=l.indent.substring(2));let M=!1;const D=p.stringify(c,l,()=>M=
!0,()=>N=!0);let $=" ";if(S||C||L){if($=C?`
`:"",L){const O=r(L);$+=`
${m.indentComment(O,l.indent)}`}D===""&&!l.inFlow?$===`
`&&E&&($=`

`):$+=`
${l.indent}`}else if(!v&&g.isCollection(c)){const O=D[0],K=D.indexOf(`
`),T=K!==-1,B=l.inFlow??c.flow??c.items.length===0;if(T||!B){let k=!1;if(T&&(O==="&"||O==="!")){let P=D.indexOf(" ");O==="&"&&P!==-1&&P<K&&D[P+1]==="!"&&(P=D.indexOf(" ",P+1)),(P===-1||K<P)&&(k=!0)}k||
($=`
${l.indent}`)}}else(D===""||D[0]===`
`)&&($="");return A+=$+D,l.inFlow?M&&o&&o():E&&!M?A+=m.lineComment(A,l.indent,r(E)):N&&i&&i(),A}b.stringifyPair=h}),83069:((I,b,u)=>{"use strict";var g=u(63301),y=u(34475);const p=(e,n)=>({indentAtStart:n?
e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),m=e=>/^(%|---|\.\.\.)/m.test(e);function h(e,n,r){if(!n||n<0)return!1;const a=n-r,d=e.length;if(d<=
a)return!1;for(let S=0,v=0;S<d;++S)if(e[S]===`
`){if(S-v>a)return!0;if(v=S+1,d-v<=a)return!1}return!0}function f(e,n){const r=JSON.stringify(e);if(n.options.doubleQuotedAsJSON)return r;const{implicitKey:a}=n,d=n.options.doubleQuotedMinMultiLineLength,
S=n.indent||(m(e)?"  ":"");let v="",w=0;for(let N=0,A=r[N];A;A=r[++N])if(A===" "&&r[N+1]==="\\"&&r[N+2]==="n"&&(v+=r.slice(w,N)+"\\ ",N+=1,w=N,A="\\"),A==="\\")switch(r[N+1]){case"u":{v+=r.slice(w,N);
const C=r.substr(N+2,4);switch(C){case"0000":v+="\\0";break;case"0007":v+="\\a";break;case"000b":v+="\\v";break;case"001b":v+="\\e";break;case"0085":v+="\\N";break;case"00a0":v+="\\_";break;case"2028":
v+="\\L";break;case"2029":v+="\\P";break;default:C.substr(0,2)==="00"?v+="\\x"+C.substr(2):v+=r.substr(N,6)}N+=5,w=N+1}break;case"n":if(a||r[N+2]==='"'||r.length<d)N+=1;else{for(v+=r.slice(w,N)+`

`;r[N+2]==="\\"&&r[N+3]==="n"&&r[N+4]!=='"';)v+=`
`,N+=2;v+=S,r[N+2]===" "&&(v+="\\"),N+=1,w=N+1}break;default:N+=1}return v=w?v+r.slice(w):r,a?v:y.foldFlowLines(v,S,y.FOLD_QUOTED,p(n,!1))}function c(e,n){if(n.options.singleQuote===!1||n.implicitKey&&
e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return f(e,n);const r=n.indent||(m(e)?"  ":""),a="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${r}`)+"'";return n.implicitKey?a:y.foldFlowLines(a,r,y.FOLD_FLOW,p(n,!1))}function l(e,n){const{singleQuote:r}=n.options;let a;if(r===!1)a=f;else{const d=e.includes('"'),S=e.includes("'");d&&!S?a=c:S&&
!d?a=f:a=r?c:f}return a(e,n)}let o;try{o=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{o=/\n+(?!\n|$)/g}function i({comment:e,type:n,value:r},a,d,S){const{blockQuote:v,commentString:w,lineWidth:N}=a.options;if(!v||/\n[\t ]+$/.test(r))return l(r,a);const A=a.indent||(a.forceBlockIndent||
m(r)?"  ":""),C=v==="literal"?!0:v==="folded"||n===g.Scalar.BLOCK_FOLDED?!1:n===g.Scalar.BLOCK_LITERAL?!0:!h(r,N,A.length);if(!r)return C?`|
`:`>
`;let L,E;for(E=r.length;E>0;--E){const P=r[E-1];if(P!==`
`&&P!=="	"&&P!==" ")break}let M=r.substring(E);const D=M.indexOf(`
`);D===-1?L="-":r===M||D!==M.length-1?(L="+",S&&S()):L="",M&&(r=r.slice(0,-M.length),M[M.length-1]===`
`&&(M=M.slice(0,-1)),M=M.replace(o,`$&${A}`));let $=!1,O,K=-1;for(O=0;O<r.length;++O){const P=r[O];if(P===" ")$=!0;else if(P===`
`)K=O;else break}let T=r.substring(0,K<O?K+1:O);T&&(r=r.substring(T.length),T=T.replace(/\n+/g,`$&${A}`));let k=($?A?"2":"1":"")+L;if(e&&(k+=" "+w(e.replace(/ ?[\r\n]+/g," ")),d&&d()),!C){const P=r.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${A}`);let j=!1;const F=p(a,!0);v!=="folded"&&n!==g.Scalar.BLOCK_FOLDED&&(F.onOverflow=()=>{j=!0});const R=y.foldFlowLines(
`${T}${P}${M}`,A,y.FOLD_BLOCK,F);if(!j)return`>${k}
${A}${R}`}return r=r.replace(/\n+/g,`$&${A}`),`|${k}
${A}${T}${r}${M}`}function t(e,n,r,a){const{type:d,value:S}=e,{actualString:v,implicitKey:w,indent:N,indentStep:A,inFlow:C}=n;if(w&&S.includes(`
`)||C&&/[[\]{},]/.test(S))return l(S,n);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(S))return w||C||!S.includes(`
`)?l(S,n):i(e,n,r,a);if(!w&&!C&&d!==g.Scalar.PLAIN&&S.includes(`
`))return i(e,n,r,a);if(m(S)){if(N==="")return n.forceBlockIndent=!0,i(e,n,r,a);if(w&&N===A)return l(S,n)}const L=S.replace(/\n+/g,`$&
${N}`);if(v){const E=$=>$.default&&$.tag!=="tag:yaml.org,2002:str"&&$.test?.test(L),{compat:M,tags:D}=n.doc.schema;if(D.some(E)||M?.some(E))return l(S,n)}return w?L:y.foldFlowLines(L,N,y.FOLD_FLOW,p(n,
!1))}function s(e,n,r,a){const{implicitKey:d,inFlow:S}=n,v=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)});let{type:w}=e;w!==g.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(v.value)&&(w=g.Scalar.QUOTE_DOUBLE);const N=C=>{switch(C){case g.Scalar.BLOCK_FOLDED:case g.Scalar.BLOCK_LITERAL:return d||S?l(v.value,n):i(v,n,r,a);case g.Scalar.QUOTE_DOUBLE:return f(v.value,n);case g.
Scalar.QUOTE_SINGLE:return c(v.value,n);case g.Scalar.PLAIN:return t(v,n,r,a);default:return null}};let A=N(w);if(A===null){const{defaultKeyType:C,defaultStringType:L}=n.options,E=d&&C||L;if(A=N(E),A===
null)throw new Error(`Unsupported default string type ${E}`)}return A}b.stringifyString=s}),10204:((I,b,u)=>{"use strict";var g=u(41127);const y=Symbol("break visit"),p=Symbol("skip children"),m=Symbol(
"remove node");function h(s,e){const n=o(e);g.isDocument(s)?f(null,s.contents,n,Object.freeze([s]))===m&&(s.contents=null):f(null,s,n,Object.freeze([]))}h.BREAK=y,h.SKIP=p,h.REMOVE=m;function f(s,e,n,r){
const a=i(s,e,n,r);if(g.isNode(a)||g.isPair(a))return t(s,r,a),f(s,a,n,r);if(typeof a!="symbol"){if(g.isCollection(e)){r=Object.freeze(r.concat(e));for(let d=0;d<e.items.length;++d){const S=f(d,e.items[d],
n,r);if(typeof S=="number")d=S-1;else{if(S===y)return y;S===m&&(e.items.splice(d,1),d-=1)}}}else if(g.isPair(e)){r=Object.freeze(r.concat(e));const d=f("key",e.key,n,r);if(d===y)return y;d===m&&(e.key=
null);const S=f("value",e.value,n,r);if(S===y)return y;S===m&&(e.value=null)}}return a}async function c(s,e){const n=o(e);g.isDocument(s)?await l(null,s.contents,n,Object.freeze([s]))===m&&(s.contents=
null):await l(null,s,n,Object.freeze([]))}c.BREAK=y,c.SKIP=p,c.REMOVE=m;async function l(s,e,n,r){const a=await i(s,e,n,r);if(g.isNode(a)||g.isPair(a))return t(s,r,a),l(s,a,n,r);if(typeof a!="symbol"){
if(g.isCollection(e)){r=Object.freeze(r.concat(e));for(let d=0;d<e.items.length;++d){const S=await l(d,e.items[d],n,r);if(typeof S=="number")d=S-1;else{if(S===y)return y;S===m&&(e.items.splice(d,1),d-=
1)}}}else if(g.isPair(e)){r=Object.freeze(r.concat(e));const d=await l("key",e.key,n,r);if(d===y)return y;d===m&&(e.key=null);const S=await l("value",e.value,n,r);if(S===y)return y;S===m&&(e.value=null)}}
return a}function o(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&
{Map:s.Collection,Seq:s.Collection},s):s}function i(s,e,n,r){if(typeof n=="function")return n(s,e,r);if(g.isMap(e))return n.Map?.(s,e,r);if(g.isSeq(e))return n.Seq?.(s,e,r);if(g.isPair(e))return n.Pair?.(
s,e,r);if(g.isScalar(e))return n.Scalar?.(s,e,r);if(g.isAlias(e))return n.Alias?.(s,e,r)}function t(s,e,n){const r=e[e.length-1];if(g.isCollection(r))r.items[s]=n;else if(g.isPair(r))s==="key"?r.key=n:
r.value=n;else if(g.isDocument(r))r.contents=n;else{const a=g.isAlias(r)?"alias":"scalar";throw new Error(`Cannot replace node with ${a} parent`)}}b.visit=h,b.visitAsync=c}),88230:((I,b,u)=>{var g=(h,f)=>()=>{
try{return f||h((f={exports:{}}).exports,f),f.exports}catch(c){throw f=0,c}},y=g((h,f)=>{function c(o){return typeof o=="string"?!["false","0","no","off",""].includes(o.toLowerCase()):!!o}function l(o=process.
env){let i={};for(let t of["ENCODING","PATH","QUIET","DEBUG","OVERRIDE","FAST"]){let s=o[`DOTENV_${t}`]!=null?o[`DOTENV_${t}`]:o[`DOTENV_CONFIG_${t}`];s!=null&&(i[t.toLowerCase()]=t==="ENCODING"||t===
"PATH"?s:c(s))}return i}f.exports={parseBoolean:c,optionsFromEnv:l}}),p=g((h,f)=>{var c=u(79896),l=u(16928),o=u(70857),{URL:i,fileURLToPath:t}=u(87016),{parseBoolean:s,optionsFromEnv:e}=y(),n=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg,
r=new Uint8Array(256);for(let O=48;O<=57;O++)r[O]=1;for(let O=65;O<=90;O++)r[O]=1;for(let O=97;O<=122;O++)r[O]=1;r[45]=1,r[46]=1,r[95]=1;function a(O){let K={},T=O.toString();T=T.replace(/\r\n?/mg,`
`);let B;for(;(B=n.exec(T))!=null;){let k=B[1],P=B[2]||"";P=P.trim();let j=P[0];P=P.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"),j==='"'&&(P=P.replace(/\\n/g,`
`),P=P.replace(/\\r/g,"\r")),K[k]=P}return K}function d(O){return O<=32?O===32||O>=9&&O<=13:O>=160&&(O===160||O===5760||O>=8192&&O<=8202||O===8232||O===8233||O===8239||O===8287||O===12288||O===65279)}
function S(O){return O===10||O===8232||O===8233}function v(O){let K={},T=typeof O=="string"?O:O.toString();T.indexOf("\r")!==-1&&(T=T.replace(/\r\n?/g,`
`));let B=T.length,k=0;for(;k<B;){let P=T.charCodeAt(k);for(;k<B&&d(P);)k++,P=T.charCodeAt(k);if(k>=B)break;if(P===35){for(;k<B&&!S(T.charCodeAt(k));)k++;continue}let j=-1;if(P===101&&k+6<B&&T.charCodeAt(
k+1)===120&&T.charCodeAt(k+2)===112&&T.charCodeAt(k+3)===111&&T.charCodeAt(k+4)===114&&T.charCodeAt(k+5)===116){let Q=T.charCodeAt(k+6);if(d(Q)){let U=k+7;for(;U<B&&d(T.charCodeAt(U));)U++;r[T.charCodeAt(
U)]&&(j=k+6,k=U)}else P=T.charCodeAt(k)}let F=k,R=0;for(;k<B&&(R=T.charCodeAt(k),r[R]);)k++;if(k===F){for(;k<B&&!S(T.charCodeAt(k));)k++;continue}let H=T.slice(F,k),z=k;if(k>=B&&(R=0),d(R))do k++,R=k<
B?T.charCodeAt(k):0;while(d(R));if(R===61)k++;else if(R===58&&k===z&&k+1<B&&d(T.charCodeAt(k+1)))k+=2;else{for(k=j===-1?z:j;k<B&&!S(T.charCodeAt(k));)k++;continue}let Y=k,V=k;for(;V<B&&d(T.charCodeAt(
V));)V++;let X=T.charCodeAt(V),J,x=!1;if(X===39||X===34||X===96){let Q=T[V],U=T.indexOf(Q,V+1),G=-1,W=-1;for(;U!==-1;){let q=T.charCodeAt(U-1)===92,Z=U+1;for(;Z<B&&!S(T.charCodeAt(Z))&&d(T.charCodeAt(
Z));)Z++;if((Z===B||S(T.charCodeAt(Z))||T.charCodeAt(Z)===35)&&(G=U,W=Z),!q)break;U=T.indexOf(Q,U+1)}if(G!==-1){if(J=T.slice(V+1,G),k=W,T.charCodeAt(k)===35)for(;k<B&&!S(T.charCodeAt(k));)k++;x=!0}}if(!x){
let Q=T.indexOf(`
`,Y);Q===-1&&(Q=B);let U;if(B<4096)U=T.indexOf("#",Y),(U===-1||U>Q)&&(U=Q);else for(U=Y;U<Q&&T.charCodeAt(U)!==35;)U++;let G=Y,W=U;for(;G<W&&d(T.charCodeAt(G));)G++;for(;W>G&&d(T.charCodeAt(W-1));)W--;
let q=T.charCodeAt(G);if(J=T.slice(G,W),J.includes("\u2028")||J.includes("\u2029")?J=J.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"):W-G>=2&&(q===39||q===34||q===96)&&T.charCodeAt(W-1)===q&&(J=T.slice(G+1,W-
1)),k=U,U<Q)for(;k<B&&!S(T.charCodeAt(k));)k++}X===34&&(x||V<k)&&J.indexOf("\\")!==-1&&(J=J.replace(/\\n/g,`
`).replace(/\\r/g,"\r")),K[H]=J}return K}function w(O,K){return K&&s(K.fast)?v(O):a(O)}function N(O){console.log(`\u2506 ${O}`)}function A(O){console.error(`\u25C7 ${O}`)}function C(O){return O[0]==="\
~"?l.join(o.homedir(),O.slice(1)):O}function L(O={}){let K={...O};for(let T of Object.keys(K))K[T]===void 0&&delete K[T];return{...e(),...K}}function E(O){O=L(O);let K=l.resolve(process.cwd(),".env"),
T="utf8",B=process.env;O&&O.processEnv!=null&&(B=O.processEnv);let k=s(O&&O.debug);O&&O.encoding?T=O.encoding:k&&N("no encoding is specified (UTF-8 is used by default)");let P=[K];if(O&&O.path)if(!Array.
isArray(O.path))P=[C(O.path)];else{P=[];for(let Y of O.path)P.push(C(Y))}let j,F={},R={fast:O.fast};for(let Y of P)try{let V=$.parse(c.readFileSync(Y,{encoding:T}),R);$.populate(F,V,O)}catch(V){k&&N(`\
failed to load ${Y} ${V.message}`),j=V}let H=$.populate(B,F,O),z=s(Object.prototype.hasOwnProperty.call(O,"quiet")?O.quiet:e(B).quiet);if(k||!z){let Y=Object.keys(H).length,V=[];for(let X of P)try{let J=l.
relative(process.cwd(),X instanceof i?t(X):X);V.push(J)}catch(J){k&&N(`failed to load ${X} ${J.message}`),j=J}A(`injected env (${Y}) from ${V.join(",")}`)}return j?{parsed:F,error:j}:{parsed:F}}function M(O){
return $.configDotenv(O)}function D(O,K,T={}){let B=s(T&&T.debug),k=s(T&&T.override),P={};if(O===null||typeof O!="object"||K===null||typeof K!="object"){let j=new Error("OBJECT_REQUIRED: Please check \
the processEnv argument being passed to populate");throw j.code="OBJECT_REQUIRED",j}for(let j of Object.keys(K))Object.prototype.hasOwnProperty.call(O,j)?(k===!0&&(O[j]=K[j],P[j]=K[j]),B&&N(k===!0?`"${j}\
" is already defined and WAS overwritten`:`"${j}" is already defined and was NOT overwritten`)):(O[j]=K[j],P[j]=K[j]);return P}var $={configDotenv:E,config:M,parse:w,populate:D};f.exports.configDotenv=
$.configDotenv,f.exports.config=$.config,f.exports.parse=$.parse,f.exports.populate=$.populate,f.exports=$}),m=p();I.exports=m,I.exports.config=m.config,I.exports.configDotenv=m.configDotenv,I.exports.
parse=m.parse,I.exports.populate=m.populate})};
