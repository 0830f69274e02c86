exports.id=7172,exports.ids=[7172],exports.modules={88230:((he,_n,ge)=>{var T=(ke,$)=>()=>{try{return $||ke(($={exports:{}}).exports,$),$.exports}catch(oe){throw $=0,oe}},_=T((ke,$)=>{function oe(H){return typeof H==
"string"?!["false","0","no","off",""].includes(H.toLowerCase()):!!H}function fe(H=process.env){let me={};for(let ne of["ENCODING","PATH","QUIET","DEBUG","OVERRIDE","FAST"]){let Q=H[`DOTENV_${ne}`]!=null?
H[`DOTENV_${ne}`]:H[`DOTENV_CONFIG_${ne}`];Q!=null&&(me[ne.toLowerCase()]=ne==="ENCODING"||ne==="PATH"?Q:oe(Q))}return me}$.exports={parseBoolean:oe,optionsFromEnv:fe}}),Ne=T((ke,$)=>{var oe=ge(79896),
fe=ge(16928),H=ge(70857),{URL:me,fileURLToPath:ne}=ge(87016),{parseBoolean:Q,optionsFromEnv:xe}=_(),ze=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg,
ie=new Uint8Array(256);for(let u=48;u<=57;u++)ie[u]=1;for(let u=65;u<=90;u++)ie[u]=1;for(let u=97;u<=122;u++)ie[u]=1;ie[45]=1,ie[46]=1,ie[95]=1;function Xe(u){let k={},h=u.toString();h=h.replace(/\r\n?/mg,
`
`);let C;for(;(C=ze.exec(h))!=null;){let p=C[1],L=C[2]||"";L=L.trim();let O=L[0];L=L.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"),O==='"'&&(L=L.replace(/\\n/g,`
`),L=L.replace(/\\r/g,"\r")),k[p]=L}return k}function j(u){return u<=32?u===32||u>=9&&u<=13:u>=160&&(u===160||u===5760||u>=8192&&u<=8202||u===8232||u===8233||u===8239||u===8287||u===12288||u===65279)}
function ae(u){return u===10||u===8232||u===8233}function Je(u){let k={},h=typeof u=="string"?u:u.toString();h.indexOf("\r")!==-1&&(h=h.replace(/\r\n?/g,`
`));let C=h.length,p=0;for(;p<C;){let L=h.charCodeAt(p);for(;p<C&&j(L);)p++,L=h.charCodeAt(p);if(p>=C)break;if(L===35){for(;p<C&&!ae(h.charCodeAt(p));)p++;continue}let O=-1;if(L===101&&p+6<C&&h.charCodeAt(
p+1)===120&&h.charCodeAt(p+2)===112&&h.charCodeAt(p+3)===111&&h.charCodeAt(p+4)===114&&h.charCodeAt(p+5)===116){let M=h.charCodeAt(p+6);if(j(M)){let N=p+7;for(;N<C&&j(h.charCodeAt(N));)N++;ie[h.charCodeAt(
N)]&&(O=p+6,p=N)}else L=h.charCodeAt(p)}let X=p,V=0;for(;p<C&&(V=h.charCodeAt(p),ie[V]);)p++;if(p===X){for(;p<C&&!ae(h.charCodeAt(p));)p++;continue}let we=h.slice(X,p),ue=p;if(p>=C&&(V=0),j(V))do p++,
V=p<C?h.charCodeAt(p):0;while(j(V));if(V===61)p++;else if(V===58&&p===ue&&p+1<C&&j(h.charCodeAt(p+1)))p+=2;else{for(p=O===-1?ue:O;p<C&&!ae(h.charCodeAt(p));)p++;continue}let K=p,b=p;for(;b<C&&j(h.charCodeAt(
b));)b++;let Y=h.charCodeAt(b),w,Pe=!1;if(Y===39||Y===34||Y===96){let M=h[b],N=h.indexOf(M,b+1),U=-1,q=-1;for(;N!==-1;){let se=h.charCodeAt(N-1)===92,re=N+1;for(;re<C&&!ae(h.charCodeAt(re))&&j(h.charCodeAt(
re));)re++;if((re===C||ae(h.charCodeAt(re))||h.charCodeAt(re)===35)&&(U=N,q=re),!se)break;N=h.indexOf(M,N+1)}if(U!==-1){if(w=h.slice(b+1,U),p=q,h.charCodeAt(p)===35)for(;p<C&&!ae(h.charCodeAt(p));)p++;
Pe=!0}}if(!Pe){let M=h.indexOf(`
`,K);M===-1&&(M=C);let N;if(C<4096)N=h.indexOf("#",K),(N===-1||N>M)&&(N=M);else for(N=K;N<M&&h.charCodeAt(N)!==35;)N++;let U=K,q=N;for(;U<q&&j(h.charCodeAt(U));)U++;for(;q>U&&j(h.charCodeAt(q-1));)q--;
let se=h.charCodeAt(U);if(w=h.slice(U,q),w.includes("\u2028")||w.includes("\u2029")?w=w.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"):q-U>=2&&(se===39||se===34||se===96)&&h.charCodeAt(q-1)===se&&(w=h.slice(U+
1,q-1)),p=N,N<M)for(;p<C&&!ae(h.charCodeAt(p));)p++}Y===34&&(Pe||b<p)&&w.indexOf("\\")!==-1&&(w=w.replace(/\\n/g,`
`).replace(/\\r/g,"\r")),k[we]=w}return k}function Ze(u,k){return k&&Q(k.fast)?Je(u):Xe(u)}function Ae(u){console.log(`\u2506 ${u}`)}function en(u){console.error(`\u25C7 ${u}`)}function _e(u){return u[0]===
"~"?fe.join(H.homedir(),u.slice(1)):u}function nn(u={}){let k={...u};for(let h of Object.keys(k))k[h]===void 0&&delete k[h];return{...xe(),...k}}function be(u){u=nn(u);let k=fe.resolve(process.cwd(),"\
.env"),h="utf8",C=process.env;u&&u.processEnv!=null&&(C=u.processEnv);let p=Q(u&&u.debug);u&&u.encoding?h=u.encoding:p&&Ae("no encoding is specified (UTF-8 is used by default)");let L=[k];if(u&&u.path)
if(!Array.isArray(u.path))L=[_e(u.path)];else{L=[];for(let K of u.path)L.push(_e(K))}let O,X={},V={fast:u.fast};for(let K of L)try{let b=z.parse(oe.readFileSync(K,{encoding:h}),V);z.populate(X,b,u)}catch(b){
p&&Ae(`failed to load ${K} ${b.message}`),O=b}let we=z.populate(C,X,u),ue=Q(Object.prototype.hasOwnProperty.call(u,"quiet")?u.quiet:xe(C).quiet);if(p||!ue){let K=Object.keys(we).length,b=[];for(let Y of L)
try{let w=fe.relative(process.cwd(),Y instanceof me?ne(Y):Y);b.push(w)}catch(w){p&&Ae(`failed to load ${Y} ${w.message}`),O=w}en(`injected env (${K}) from ${b.join(",")}`)}return O?{parsed:X,error:O}:
{parsed:X}}function rn(u){return z.configDotenv(u)}function tn(u,k,h={}){let C=Q(h&&h.debug),p=Q(h&&h.override),L={};if(u===null||typeof u!="object"||k===null||typeof k!="object"){let O=new Error("OBJ\
ECT_REQUIRED: Please check the processEnv argument being passed to populate");throw O.code="OBJECT_REQUIRED",O}for(let O of Object.keys(k))Object.prototype.hasOwnProperty.call(u,O)?(p===!0&&(u[O]=k[O],
L[O]=k[O]),C&&Ae(p===!0?`"${O}" is already defined and WAS overwritten`:`"${O}" is already defined and was NOT overwritten`)):(u[O]=k[O],L[O]=k[O]);return L}var z={configDotenv:be,config:rn,parse:Ze,populate:tn};
$.exports.configDotenv=z.configDotenv,$.exports.config=z.config,$.exports.parse=z.parse,$.exports.populate=z.populate,$.exports=z}),ee=Ne();he.exports=ee,he.exports.config=ee.config,he.exports.configDotenv=
ee.configDotenv,he.exports.parse=ee.parse,he.exports.populate=ee.populate}),33243:((he,_n,ge)=>{"use strict";ge.d(_n,{DX:()=>oe,G7:()=>xe,Hg:()=>T,Hh:()=>qr,KE:()=>un,PH:()=>ui,Rl:()=>R,Z7:()=>be,hy:()=>I,
jK:()=>g,ok:()=>Y});var T=Symbol("NOT_RESOLVED");function _(e,n){return{tagName:e,nodeKind:"scalar",implicit:n.implicit??!1,matchByTagPrefix:n.matchByTagPrefix??!1,implicitFirstChars:n.implicitFirstChars??
null,resolve:n.resolve,checkPattern:n.checkPattern??(i=>n.resolve(i,!1,e)!==T),identify:n.identify,represent:n.represent??(i=>String(i)),representTagName:n.representTagName??(()=>e)}}function Ne(e,n){
const i=n.finalize===void 0;return{tagName:e,nodeKind:"sequence",implicit:!1,matchByTagPrefix:n.matchByTagPrefix??!1,create:n.create,addItem:n.addItem,finalize:n.finalize??(r=>r),carrierIsResult:i,identify:n.
identify,represent:n.represent??(r=>r),representTagName:n.representTagName??(()=>e)}}function ee(e,n){const i=n.finalize===void 0;return{tagName:e,nodeKind:"mapping",implicit:!1,matchByTagPrefix:n.matchByTagPrefix??
!1,create:n.create,addPair:n.addPair,has:n.has,keys:n.keys,get:n.get,finalize:n.finalize??(r=>r),carrierIsResult:i,identify:n.identify,represent:n.represent??(r=>r),representTagName:n.representTagName??
(()=>e)}}var ke=_("tag:yaml.org,2002:str",{resolve:e=>e,identify:e=>typeof e=="string"}),$=["","~","null","Null","NULL"],oe=_("tag:yaml.org,2002:null",{implicit:!0,implicitFirstChars:["","~","n","N"],
resolve:e=>$.indexOf(e)!==-1?null:T,identify:e=>e===null,represent:()=>"null"}),fe=_("tag:yaml.org,2002:null",{implicit:!0,implicitFirstChars:["n"],resolve:(e,n)=>e==="null"||n&&e===""?null:T,identify:e=>e===
null,represent:()=>"null"}),H=["","~","null","Null","NULL"],me=_("tag:yaml.org,2002:null",{implicit:!0,implicitFirstChars:["","~","n","N"],resolve:e=>H.indexOf(e)!==-1?null:T,identify:e=>e===null,represent:()=>"\
null"}),ne=["true","True","TRUE"],Q=["false","False","FALSE"],xe=_("tag:yaml.org,2002:bool",{implicit:!0,implicitFirstChars:["t","T","f","F"],resolve:e=>ne.indexOf(e)!==-1?!0:Q.indexOf(e)!==-1?!1:T,identify:e=>Object.
prototype.toString.call(e)==="[object Boolean]",represent:e=>e?"true":"false"}),ze=["true"],ie=["false"],Xe=_("tag:yaml.org,2002:bool",{implicit:!0,implicitFirstChars:["t","f"],resolve:e=>ze.indexOf(e)!==
-1?!0:ie.indexOf(e)!==-1?!1:T,identify:e=>Object.prototype.toString.call(e)==="[object Boolean]",represent:e=>e?"true":"false"}),j=["true","True","TRUE","y","Y","yes","Yes","YES","on","On","ON"],ae=["\
false","False","FALSE","n","N","no","No","NO","off","Off","OFF"],Je=_("tag:yaml.org,2002:bool",{implicit:!0,implicitFirstChars:["y","Y","n","N","t","T","f","F","o","O"],resolve:e=>j.indexOf(e)!==-1?!0:
ae.indexOf(e)!==-1?!1:T,identify:e=>Object.prototype.toString.call(e)==="[object Boolean]",represent:e=>e?"true":"false"}),Ze=new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$"),Ae=new RegExp("^(?\
:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");function en(e){let n=e,i=1;return(n[0]==="-"||n[0]==="+")&&(n[0]==="-"&&(i=-1),n=n.slice(1)),n.startsWith("0b")?i*parseInt(n.slice(2),2):
n.startsWith("0o")?i*parseInt(n.slice(2),8):n.startsWith("0x")?i*parseInt(n.slice(2),16):i*parseInt(n,10)}function _e(e){return Ze.test(e)}function nn(e,n){if(n){if(!Ae.test(e))return T}else if(!_e(e))
return T;const i=en(e);return Number.isFinite(i)?i:T}var be=_("tag:yaml.org,2002:int",{implicit:!0,implicitFirstChars:["-","+",..."0123456789"],resolve:nn,checkPattern:_e,identify:e=>Number.isInteger(
e)&&!Object.is(e,-0)&&e.toString(10).indexOf("e")<0,represent:e=>e.toString(10)}),rn=new RegExp("^-?(?:0|[1-9][0-9]*)$"),tn=new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)\
$");function z(e){let n=e,i=1;return(n[0]==="-"||n[0]==="+")&&(n[0]==="-"&&(i=-1),n=n.slice(1)),n.startsWith("0b")?i*parseInt(n.slice(2),2):n.startsWith("0o")?i*parseInt(n.slice(2),8):n.startsWith("0x")?
i*parseInt(n.slice(2),16):i*parseInt(n,10)}function u(e){return rn.test(e)}function k(e,n){if(n){if(!tn.test(e))return T}else if(!u(e))return T;const i=z(e);return Number.isFinite(i)?i:T}var h=_("tag:\
yaml.org,2002:int",{implicit:!0,implicitFirstChars:["-",..."0123456789"],resolve:k,checkPattern:u,identify:e=>Number.isInteger(e)&&!Object.is(e,-0)&&e.toString(10).indexOf("e")<0,represent:e=>e.toString(
10)}),C=new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");function p(e){let n=e.replace(/_/g,""),i=1;if((n[0]==="-"||n[0]===
"+")&&(n[0]==="-"&&(i=-1),n=n.slice(1)),n.startsWith("0b"))return i*parseInt(n.slice(2),2);if(n.startsWith("0x"))return i*parseInt(n.slice(2),16);if(n.includes(":")){let r=0;for(const t of n.split(":"))
r=r*60+Number(t);return i*r}return n!=="0"&&n[0]==="0"?i*parseInt(n,8):i*parseInt(n,10)}function L(e){return C.test(e)}function O(e){if(!L(e))return T;const n=p(e);return Number.isFinite(n)?n:T}var X=_(
"tag:yaml.org,2002:int",{implicit:!0,implicitFirstChars:["-","+",..."0123456789"],resolve:O,checkPattern:L,identify:e=>Number.isInteger(e)&&!Object.is(e,-0)&&e.toString(10).indexOf("e")<0,represent:e=>e.
toString(10)}),V=new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),we=new RegExp("^(?:[-+]?\\.(?:inf|Inf|IN\
F)|\\.(?:nan|NaN|NAN))$");function ue(e){return V.test(e)}function K(e){if(!ue(e))return T;let n=e.toLowerCase();const i=n[0]==="-"?-1:1;if("+-".includes(n[0])&&(n=n.slice(1)),n===".inf")return i===1?
Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY;if(n===".nan")return NaN;const r=i*parseFloat(n);return Number.isFinite(r)||we.test(e)?r:T}function b(e){if(isNaN(e))return".nan";if(e===Number.POSITIVE_INFINITY)
return".inf";if(e===Number.NEGATIVE_INFINITY)return"-.inf";if(Object.is(e,-0))return"-0.0";const n=e.toString(10);return/^[-+]?[0-9]+e/.test(n)?n.replace("e",".e"):n}var Y=_("tag:yaml.org,2002:float",
{implicit:!0,implicitFirstChars:["-","+",".",..."0123456789"],resolve:K,checkPattern:ue,identify:e=>typeof e=="number"&&(!Number.isInteger(e)||Object.is(e,-0)||e.toString(10).indexOf("e")>=0),represent:b}),
w=new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$"),Pe=new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:na\
n|NaN|NAN))$");function M(e){return w.test(e)}function N(e,n){if(n){if(!Pe.test(e))return T;let r=e.toLowerCase();const t=r[0]==="-"?-1:1;if("+-".includes(r[0])&&(r=r.slice(1)),r===".inf")return t===1?
Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY;if(r===".nan")return NaN;const o=t*parseFloat(r);return Number.isFinite(o)?o:T}if(!M(e))return T;const i=Number(e);return Number.isFinite(i)?i:T}function U(e){
if(isNaN(e))return".nan";if(e===Number.POSITIVE_INFINITY)return".inf";if(e===Number.NEGATIVE_INFINITY)return"-.inf";if(Object.is(e,-0))return"-0.0";const n=e.toString(10);return/^[-+]?[0-9]+e/.test(n)?
n.replace("e",".e"):n}var q=_("tag:yaml.org,2002:float",{implicit:!0,implicitFirstChars:["-",..."0123456789"],resolve:N,checkPattern:M,identify:e=>typeof e=="number"&&(!Number.isInteger(e)||Object.is(
e,-0)||e.toString(10).indexOf("e")>=0),represent:U}),se=new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:n\
an|NaN|NAN))$"),re=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function bn(e){return se.test(e)}function Di(e){if(!bn(e))return T;let n=e.toLowerCase().replace(/_/g,"");const i=n[0]===
"-"?-1:1;if("+-".includes(n[0])&&(n=n.slice(1)),n===".inf")return i===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY;if(n===".nan")return NaN;let r=0;if(n.includes(":")){for(const t of n.split(":"))
r=r*60+Number(t);r*=i}else r=i*parseFloat(n);return Number.isFinite(r)||re.test(e)?r:T}function $i(e){if(isNaN(e))return".nan";if(e===Number.POSITIVE_INFINITY)return".inf";if(e===Number.NEGATIVE_INFINITY)
return"-.inf";if(Object.is(e,-0))return"-0.0";const n=e.toString(10);return/^[-+]?[0-9]+e/.test(n)?n.replace("e",".e"):n}var on=_("tag:yaml.org,2002:float",{implicit:!0,implicitFirstChars:["-","+",".",
..."0123456789"],resolve:Di,checkPattern:bn,identify:e=>typeof e=="number"&&(!Number.isInteger(e)||Object.is(e,-0)||e.toString(10).indexOf("e")>=0),represent:$i}),Ri=_("tag:yaml.org,2002:merge",{implicit:!0,
implicitFirstChars:["<"],resolve:(e,n)=>e==="<<"||n&&e===""?"<<":T,identify:()=>!1}),Bi=/^[A-Za-z0-9+/]*={0,2}$/;function Mi(e){const n=e.replace(/\s/g,"");if(n.length%4!==0||!Bi.test(n))return T;const i=atob(
n),r=new Uint8Array(i.length);for(let t=0;t<i.length;t++)r[t]=i.charCodeAt(t);return r}function Ui(e){let n="";for(let i=0;i<e.length;i++)n+=String.fromCharCode(e[i]);return btoa(n)}var Ki=_("tag:yaml\
.org,2002:binary",{resolve:Mi,identify:e=>Object.prototype.toString.call(e)==="[object Uint8Array]",represent:Ui}),wn=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),Pn=new RegExp("^(\
[0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");function Fn(e,n,i,r=0,t=0,o=0,l=0){
const a=new Date(Date.UTC(e,n,i,r,t,o,l));return a.setUTCFullYear(e,n,i),a}function Yi(e){return wn.test(e)||Pn.test(e)}function qi(e){let n=wn.exec(e);if(n===null&&(n=Pn.exec(e)),n===null)return T;const i=+n[1],
r=+n[2]-1,t=+n[3];if(!n[4]){const f=Fn(i,r,t);return f.getUTCFullYear()!==i||f.getUTCMonth()!==r||f.getUTCDate()!==t?T:f}const o=+n[4],l=+n[5],a=+n[6];let c=0;if(o>23||l>59||a>59)return T;if(n[7]){let f=n[7].
slice(0,3);for(;f.length<3;)f+="0";c=+f}const s=Fn(i,r,t,o,l,a,c);if(s.getUTCFullYear()!==i||s.getUTCMonth()!==r||s.getUTCDate()!==t)return T;if(n[9]){const f=+n[10],d=+(n[11]||0);if(f>23||d>59)return T;
const A=(f*60+d)*6e4;s.setTime(s.getTime()-(n[9]==="-"?-A:A))}return s}var Gi=_("tag:yaml.org,2002:timestamp",{implicit:!0,implicitFirstChars:[..."0123456789"],resolve:qi,checkPattern:Yi,identify:e=>{
if(!(e instanceof Date))return!1;const n=e.getUTCFullYear();return n>=0&&n<=9999},represent:e=>e.toISOString()}),ji=Ne("tag:yaml.org,2002:seq",{create:()=>[],addItem:(e,n)=>{e.push(n)},identify:Array.
isArray});function Ue(e){if(e===null||typeof e!="object"||Array.isArray(e))return!1;const n=Object.getPrototypeOf(e);return n===null||n===Object.prototype}function an(e,n){const i={};for(const r of n)
e[r]!==void 0&&(i[r]=e[r]);return i}var Vi=Ne("tag:yaml.org,2002:omap",{create:()=>({list:[],seen:new Set}),addItem:(e,n)=>{let i;if(n instanceof Map){if(n.size!==1)return"cannot resolve an ordered ma\
p item";i=n.keys().next().value}else if(Ue(n)){const r=Object.keys(n);if(r.length!==1)return"cannot resolve an ordered map item";i=r[0]}else return"cannot resolve an ordered map item";return e.seen.has(
i)?"duplicate key in ordered map":(e.seen.add(i),e.list.push(n),"")},finalize:e=>e.list,identify:()=>!1}),Wi=Ne("tag:yaml.org,2002:pairs",{create:()=>[],addItem:(e,n)=>{if(n instanceof Map)return n.size!==
1?"cannot resolve a pairs item":(e.push(n.entries().next().value),"");if(Object.prototype.toString.call(n)!=="[object Object]")return"cannot resolve a pairs item";const i=n,r=Object.keys(i);return r.length!==
1?"cannot resolve a pairs item":(e.push([r[0],i[r[0]]]),"")},identify:()=>!1}),Dn=new WeakSet,Hi=ee("tag:yaml.org,2002:map",{create:()=>({}),identify:Ue,represent:e=>{const n=new Map;for(const i of Object.
keys(e))n.set(i,e[i]);return n},addPair:(e,n,i)=>{if(n!==null&&typeof n=="object")return"object-based map does not support complex keys";const r=String(n);return r==="__proto__"?Object.defineProperty(
e,r,{value:i,enumerable:!0,configurable:!0,writable:!0}):(/^(?:0|[1-9][0-9]{0,9})$/.test(r)&&Number(r)<4294967295&&!Dn.has(e)&&(Object.defineProperty(e,r,{configurable:!0}),delete e[r],Dn.add(e)),e[r]=
i),""},has:(e,n)=>n!==null&&typeof n=="object"?!1:Object.prototype.hasOwnProperty.call(e,String(n)),keys:e=>Object.keys(e),get:(e,n)=>{const i=String(n);return Object.prototype.hasOwnProperty.call(e,i)?
e[i]:null}}),Qi=ee("tag:yaml.org,2002:set",{create:()=>new Set,identify:e=>e instanceof Set,represent:e=>{const n=new Map;for(const i of e)n.set(i,null);return n},addPair:(e,n,i)=>i!==null?"cannot res\
olve a set item":(e.add(n),""),has:(e,n)=>e.has(n),keys:e=>e.keys(),get:()=>null});function zi(){return{scalar:Object.create(null),sequence:Object.create(null),mapping:Object.create(null)}}function Xi(){
return{scalar:[],sequence:[],mapping:[]}}function Ji(e){const n=[];for(const i of e){let r=n.length;for(let t=0;t<n.length;t++){const o=n[t];if(o.nodeKind===i.nodeKind&&o.tagName===i.tagName&&o.matchByTagPrefix===
i.matchByTagPrefix){r=t;break}}n[r]=i}return n}var Ke=class Pi{tags;implicitScalarTags;implicitScalarByFirstChar;implicitScalarAnyFirstChar;defaultScalarTag;defaultSequenceTag;defaultMappingTag;exact;prefix;constructor(n){
const i=Ji(n),r=[],t=zi(),o=Xi();for(const f of i){if(f.nodeKind==="scalar"&&f.implicit){if(f.matchByTagPrefix)throw new Error("Implicit scalar tags cannot match by tag prefix");r.push(f)}switch(f.nodeKind){case"\
scalar":f.matchByTagPrefix?o.scalar.push(f):t.scalar[f.tagName]=f;break;case"sequence":f.matchByTagPrefix?o.sequence.push(f):t.sequence[f.tagName]=f;break;case"mapping":f.matchByTagPrefix?o.mapping.push(
f):t.mapping[f.tagName]=f}}const l=r.filter(f=>f.implicitFirstChars===null),a=new Set;for(const f of r)if(f.implicitFirstChars!==null)for(const d of f.implicitFirstChars)a.add(d);const c=new Map;for(const f of a)
c.set(f,r.filter(d=>d.implicitFirstChars===null||d.implicitFirstChars.indexOf(f)!==-1));const s=t.scalar["tag:yaml.org,2002:str"];if(!s)throw new Error("schema does not define the default scalar tag (\
tag:yaml.org,2002:str)");this.tags=i,this.implicitScalarTags=r,this.implicitScalarByFirstChar=c,this.implicitScalarAnyFirstChar=l,this.defaultScalarTag=s,this.defaultSequenceTag=t.sequence["tag:yaml.o\
rg,2002:seq"],this.defaultMappingTag=t.mapping["tag:yaml.org,2002:map"],this.exact=t,this.prefix=o}lookupScalarTag(n){const i=this.exact.scalar[n];if(i)return i;for(const r of this.prefix.scalar)if(n.
startsWith(r.tagName))return r}lookupSequenceTag(n){const i=this.exact.sequence[n];if(i)return i;for(const r of this.prefix.sequence)if(n.startsWith(r.tagName))return r}lookupMappingTag(n){const i=this.
exact.mapping[n];if(i)return i;for(const r of this.prefix.mapping)if(n.startsWith(r.tagName))return r}resolveImplicitScalarTag(n){const i=this.implicitScalarByFirstChar.get(n.charAt(0))??this.implicitScalarAnyFirstChar;
for(const t of i){const o=t.resolve(n,!1,t.tagName);if(o!==T)return{value:o,tag:t}}const r=this.defaultScalarTag;return{value:r.resolve(n,!1,r.tagName),tag:r}}checkImplicitScalarTag(n){const i=this.implicitScalarByFirstChar.
get(n.charAt(0))??this.implicitScalarAnyFirstChar;for(const r of i)if(r.checkPattern(n))return r;return this.defaultScalarTag}withTags(...n){let i=[];for(const r of n)i=i.concat(r);return new Pi([...this.
tags,...i])}},ln=new Ke([ke,ji,Hi]),jt=new Ke([...ln.tags,fe,Xe,h,q]),Zi=new Ke([...ln.tags,oe,xe,be,Y]),er=new Ke([...ln.tags,me,Je,X,on,Gi,Ri,Ki,Vi,Wi,Qi]),nr=er.withTags({...X,checkPattern:e=>X.checkPattern(
e)||be.checkPattern(e)},{...on,checkPattern:e=>on.checkPattern(e)||Y.checkPattern(e)}),Vt=ee("tag:yaml.org,2002:map",{create:()=>new Map,addPair:(e,n,i)=>(e.set(n,i),""),has:(e,n)=>e.has(n),keys:e=>e.
keys(),get:(e,n)=>e.get(n),identify:e=>e instanceof Map||Ue(e),represent:e=>{if(e instanceof Map)return e;const n=new Map,i=e;for(const r of Object.keys(i))n.set(r,i[r]);return n}}),ir=20,$n=256;function Rn(e){
if(Array.isArray(e)){let n="";for(let i=0;i<e.length;i++){if(i===ir||n.length===$n)return n+"...";let r=e[i];if(Array.isArray(r))return null;i>0&&(n+=",");const t=$n-n.length;if(r==null)r="";else if(typeof r==
"object"){const l=Object.prototype.toString.call(r);l==="[object Object]"?r="[object Object]":l==="[object Uint8Array]"&&(r="[Binary]")}const o=String(r);if(o.length>t)return n+o.slice(0,t)+"...";n+=o}
return n}if(typeof e=="object"&&e!==null){const n=Object.prototype.toString.call(e);if(n==="[object Object]")return"[object Object]";if(n==="[object Uint8Array]")return null}return String(e)}var Wt=ee(
"tag:yaml.org,2002:map",{create:()=>{const e={};return Object.defineProperty(e,0,{configurable:!0}),delete e[0],e},identify:Ue,represent:e=>{const n=new Map;for(const i of Object.keys(e))n.set(i,e[i]);
return n},addPair:(e,n,i)=>{const r=Rn(n);return r===null?Array.isArray(n)?"nested arrays are not supported inside keys":"binary keys are not supported":(r==="__proto__"?Object.defineProperty(e,r,{value:i,
enumerable:!0,configurable:!0,writable:!0}):e[r]=i,"")},has:(e,n)=>{const i=Rn(n);return i!==null&&Object.prototype.hasOwnProperty.call(e,i)},keys:e=>Object.keys(e),get:(e,n)=>{const i=String(n);return Object.
prototype.hasOwnProperty.call(e,i)?e[i]:null}}),rr={maxLength:79,indent:1,linesBefore:3,linesAfter:2};function cn(e,n,i,r,t){let o="",l="";const a=Math.floor(t/2)-1;return r-n>a&&(o=" ... ",n=r-a+o.length),
i-r>a&&(l=" ...",i=r+a-l.length),{str:o+e.slice(n,i).replace(/\t/g,"\u2192")+l,pos:r-n+o.length}}function sn(e,n){return" ".repeat(Math.max(n-e.length,0))+e}function tr(e,n){if(!e.buffer)return null;const i={
...rr,...n},r=/\r?\n|\r|\0/g,t=[0],o=[];let l,a=-1;for(;l=r.exec(e.buffer);)o.push(l.index),t.push(l.index+l[0].length),e.position<=l.index&&a<0&&(a=t.length-2);a<0&&(a=t.length-1);let c="";const s=Math.
min(e.line+i.linesAfter,o.length).toString().length,f=i.maxLength-(i.indent+s+3);for(let A=1;A<=i.linesBefore&&!(a-A<0);A++){const E=cn(e.buffer,t[a-A],o[a-A],e.position-(t[a]-t[a-A]),f);c=`${" ".repeat(
i.indent)}${sn((e.line-A+1).toString(),s)} | ${E.str}
${c}`}const d=cn(e.buffer,t[a],o[a],e.position,f);c+=`${" ".repeat(i.indent)}${sn((e.line+1).toString(),s)} | ${d.str}
`,c+=`${"-".repeat(i.indent+s+3+d.pos)}^
`;for(let A=1;A<=i.linesAfter&&!(a+A>=o.length);A++){const E=cn(e.buffer,t[a+A],o[a+A],e.position-(t[a]-t[a+A]),f);c+=`${" ".repeat(i.indent)}${sn((e.line+A+1).toString(),s)} | ${E.str}
`}return c.replace(/\n$/,"")}function Bn(e,n){let i="";return e.mark?(e.mark.name&&(i+=`in "${e.mark.name}" `),i+=`(${e.mark.line+1}:${e.mark.column+1})`,!n&&e.mark.snippet&&(i+=`

${e.mark.snippet}`),`${e.reason} ${i}`):e.reason}var W=class Fi extends Error{reason;mark;constructor(n,i){super(),this.name="YAMLException",this.reason=n,this.mark=i,this.message=Bn(this,!1),Error.captureStackTrace&&
Error.captureStackTrace(this,this.constructor)}toString(n){return`${this.name}: ${Bn(this,n)}`}static throwAt(n,i,r,t=""){let o=0,l=0;for(let c=0;c<i;c++){const s=n.charCodeAt(c);s===10?(o++,l=c+1):s===
13&&(o++,n.charCodeAt(c+1)===10&&c++,l=c+1)}const a={name:t,buffer:n,position:i,line:o,column:i-l};throw a.snippet=tr(a),new Fi(r,a)}},I={DOCUMENT:1,SEQUENCE:2,MAPPING:3,SCALAR:4,ALIAS:5,POP:6},g={PLAIN:1,
SINGLE_QUOTED:2,DOUBLE_QUOTED:3,LITERAL_BLOCK:4,FOLDED_BLOCK:5},R={BLOCK:1,FLOW:2},G={CLIP:1,STRIP:2,KEEP:3},or=-1;function Mn(e){switch(e){case 48:return"\0";case 97:return"\x07";case 98:return"\b";case 116:
return"	";case 9:return"	";case 110:return`
`;case 118:return"\v";case 102:return"\f";case 114:return"\r";case 101:return"\x1B";case 32:return" ";case 34:return'"';case 47:return"/";case 92:return"\\";case 78:return"\x85";case 95:return"\xA0";case 76:
return"\u2028";case 80:return"\u2029";default:return""}}var Un=new Array(256),Kn=new Array(256);for(let e=0;e<256;e++)Un[e]=Mn(e)?1:0,Kn[e]=Mn(e);function ar(e){return e<=65535?String.fromCharCode(e):
String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function lr(e){return e>=48&&e<=57?e-48:(e|32)-97+10}function cr(e){return e===120?2:e===117?4:8}function Ye(e,n,i){let r=0;for(;n<i;){const t=e.
charCodeAt(n);if(t===10)r++,n++;else if(t===13)r++,n++,e.charCodeAt(n)===10&&n++;else if(t===32||t===9)n++;else break}return{position:n,breaks:r}}function fn(e){return e===1?" ":`
`.repeat(e-1)}function sr(e,n,i){let r="",t=n,o=n,l=n;for(;t<i;){const a=e.charCodeAt(t);if(a===10||a===13){r+=e.slice(o,l);const c=Ye(e,t,i);r+=fn(c.breaks),t=o=l=c.position}else t++,a!==32&&a!==9&&(l=
t)}return r+e.slice(o,l)}function fr(e,n,i){let r="",t=n,o=n,l=n;for(;t<i;){const a=e.charCodeAt(t);if(a===39)r+=e.slice(o,t)+"'",t+=2,o=l=t;else if(a===10||a===13){r+=e.slice(o,l);const c=Ye(e,t,i);r+=
fn(c.breaks),t=o=l=c.position}else t++,a!==32&&a!==9&&(l=t)}return r+e.slice(o,i)}function ur(e,n,i){let r="",t=n,o=n,l=n;for(;t<i;){const a=e.charCodeAt(t);if(a===92){r+=e.slice(o,t),t++;const c=e.charCodeAt(
t);if(c===10||c===13){const s=Ye(e,t,i);r+=`
`.repeat(s.breaks-1),t=s.position}else if(c<256&&Un[c])r+=Kn[c],t++;else{let s=cr(c),f=0;for(;s>0;s--){t++;const d=lr(e.charCodeAt(t));f=(f<<4)+d}r+=ar(f),t++}o=l=t}else if(a===10||a===13){r+=e.slice(
o,l);const c=Ye(e,t,i);r+=fn(c.breaks),t=o=l=c.position}else t++,a!==32&&a!==9&&(l=t)}return r+e.slice(o,i)}function Yn(e,n,i,r,t,o){const l=r<0?0:r,a=e.slice(n,i).replace(/\r\n?/g,`
`),c=a===""?[]:(a.endsWith(`
`)?a.slice(0,-1):a).split(`
`);let s="",f=!1,d=0,A=!1;for(const E of c){let S=0;for(;S<l&&E.charCodeAt(S)===32;)S++;if(r<0||S>=E.length){d++;continue}const v=E.slice(l),x=v.charCodeAt(0);o?x===32||x===9?(A=!0,s+=`
`.repeat(f?1+d:d)):A?(A=!1,s+=`
`.repeat(d+1)):d===0?f&&(s+=" "):s+=`
`.repeat(d):s+=`
`.repeat(f?1+d:d),s+=v,f=!0,d=0}return t===G.KEEP?s+=`
`.repeat(f?1+d:d):t!==G.STRIP&&f&&(s+=`
`),s}function un(e,n){if(n.valueStart===or)return"";const{valueStart:i,valueEnd:r}=n;if(n.fast)return e.slice(i,r);switch(n.style){case g.SINGLE_QUOTED:return fr(e,i,r);case g.DOUBLE_QUOTED:return ur(
e,i,r);case g.LITERAL_BLOCK:return Yn(e,i,r,n.indent,n.chomping,!1);case g.FOLDED_BLOCK:return Yn(e,i,r,n.indent,n.chomping,!0);default:return sr(e,i,r)}}var pr=Object.assign(Object.create(null),{"!":"\
!","!!":"tag:yaml.org,2002:"}),qn="-#;/?:@&=+$_.~*'()",dr=qn+"!,[]",Gn="0123456789ABCDEF";function te(e){return"%"+Gn[e>>4]+Gn[e&15]}function pn(e,n){const i=n?qn:dr;let r="";for(let t=0;t<e.length;t++){
let o=e.charCodeAt(t);if(o>=48&&o<=57||o>=65&&o<=90||o>=97&&o<=122||i.includes(e[t])){r+=e[t];continue}o>=55296&&o<=56319&&(o=65536+((o&1023)<<10)+(e.charCodeAt(++t)&1023)),o<128?r+=te(o):o<2048?r+=te(
192|o>>6)+te(128|o&63):o<65536?r+=te(224|o>>12)+te(128|o>>6&63)+te(128|o&63):r+=te(240|o>>18)+te(128|o>>12&63)+te(128|o>>6&63)+te(128|o&63)}return r}function dn(e){let n="",i=0;for(;i<e.length;){if(e.
charCodeAt(i)!==37){n+=e[i++];continue}let r=parseInt(e.slice(i+1,i+3),16);if(i+=3,r>=192){let t=r<224?1:r<240?2:3;for(r&=(1<<6-t)-1;t-- >0;)r=r<<6|parseInt(e.slice(i+1,i+3),16)&63,i+=3}r<65536?n+=String.
fromCharCode(r):(r-=65536,n+=String.fromCharCode(55296|r>>10,56320|r&1023))}return n}function jn(e,n){if(e.startsWith("!<")&&e.endsWith(">"))return dn(e.slice(2,-1));const i=e.indexOf("!",1),r=i===-1?
"!":e.slice(0,i+1);return dn(n?.[r]??pr[r]??r)+dn(e.slice(r.length))}function Vn(e){let n=e;return n.charCodeAt(0)===33?(n=n.slice(1),`!${pn(n,!0)}`):n.slice(0,18)==="tag:yaml.org,2002:"?`!!${pn(n.slice(
18),!0)}`:`!<${pn(n,!1)}>`}var Ee=-1,hr="tag:yaml.org,2002:merge",hn={filename:"",schema:Zi,json:!1,maxTotalMergeKeys:1e4,maxAliases:-1};function gr(e){return"tagStart"in e&&e.tagStart!==Ee?e.tagStart:
"anchorStart"in e&&e.anchorStart!==Ee?e.anchorStart:"valueStart"in e&&e.valueStart!==Ee?e.valueStart:"start"in e?e.start:0}function F(e,n){W.throwAt(e.source,e.position,n,e.filename)}function Wn(e,n,i,r){
try{return i.finalize(r)}catch(t){if(t instanceof W)throw t;W.throwAt(e.source,n,t instanceof Error?t.message:String(t),e.filename)}}function mr(e,n){const i=un(e.source,n),r=n.tagStart===Ee?"":e.source.
slice(n.tagStart,n.tagEnd),t=e.schema.defaultScalarTag;if(r!==""){if(r==="!")return{value:i,tag:t};const o=jn(r,e.tagHandlers),l=e.schema.lookupScalarTag(o);if(l){const c=l.resolve(i,!0,o);return c===
T&&F(e,`cannot resolve a node with !<${o}> explicit tag`),{value:c,tag:l}}const a=e.schema.lookupMappingTag(o)??e.schema.lookupSequenceTag(o);if(a){i!==""&&F(e,`cannot resolve a node with !<${o}> expl\
icit tag`);const c=a.create(o);return{value:a.carrierIsResult?c:Wn(e,e.position,a,c),tag:a}}F(e,`unknown scalar tag !<${o}>`)}return n.style===g.PLAIN?e.schema.resolveImplicitScalarTag(i):{value:t.resolve(
i,!1,t.tagName),tag:t}}function Hn(e,n,i){const r=n.tagStart===Ee?"":e.source.slice(n.tagStart,n.tagEnd);return r===""||r==="!"?i:jn(r,e.tagHandlers)}function Qn(e){return e.nodeKind==="mapping"}function zn(e){
e.totalMergeKeys++,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&F(e,`merge keys exceeded maxTotalMergeKeys (${e.maxTotalMergeKeys})`)}function Xn(e,n,i,r){zn(e);for(const t of r.keys(
i)){if(zn(e),n.tag.has(n.value,t))continue;const o=n.tag.addPair(n.value,t,r.get(i,t));o&&F(e,o),n.overridable??=new Set,n.overridable.add(t)}}function Ar(e,n,i,r){if(e.position=n.keyPosition,Qn(r))Xn(
e,n,i,r);else if(r.nodeKind==="sequence"&&Array.isArray(i)){i.length>100&&F(e,"abnormal merge sequence size");for(const t of i){const o=e.nodeTags.get(t);o||F(e,"cannot merge mappings; the provided so\
urce object is unacceptable"),Xn(e,n,t,o)}}else F(e,"cannot merge mappings; the provided source object is unacceptable")}function Er(e,n,i,r,t){if(e.position=n.keyPosition,n.keyIsMerge){Ar(e,n,r,t);return}
!e.json&&n.tag.has(n.value,i)&&!n.overridable?.has(i)&&F(e,"duplicated mapping key");const o=n.tag.addPair(n.value,i,r);o&&F(e,o),n.overridable?.delete(i)}function gn(e,n,i){const r=e.frames[e.frames.
length-1];if(r.kind==="document")r.value=n,r.hasValue=!0;else if(r.kind==="sequence"){Qn(i)&&e.nodeTags.set(n,i);const t=r.tag.addItem(r.value,n,r.index++);t&&F(e,t)}else if(r.hasKey){const t=r.key;r.
key=void 0,r.hasKey=!1,Er(e,r,t,n,i)}else r.key=n,r.keyPosition=e.position,r.hasKey=!0,r.keyIsMerge=i.tagName===hr}function mn(e,n,i,r,t){if(n.anchorStart!==Ee){const o={value:i,tag:r,isValueFinal:t};
return e.anchors.set(e.source.slice(n.anchorStart,n.anchorEnd),o),o}return null}function Sr(e,n){const i={...hn,...n,events:e,documents:[],eventIndex:0,position:0,frames:[],anchors:new Map,nodeTags:new Map,
tagHandlers:Object.create(null),totalMergeKeys:0,aliasCount:0};for(;i.eventIndex<i.events.length;){const r=i.events[i.eventIndex++];switch(i.position=gr(r),r.type){case I.DOCUMENT:i.anchors=new Map,i.
nodeTags=new Map,i.aliasCount=0,i.tagHandlers=Object.create(null);for(const t of r.directives)t.kind==="tag"&&(i.tagHandlers[t.handle]=t.prefix);i.frames.push({kind:"document",position:i.position,value:void 0,
hasValue:!1});break;case I.SCALAR:{const{value:t,tag:o}=mr(i,r);mn(i,r,t,o,!0),gn(i,t,o);break}case I.SEQUENCE:{const t=Hn(i,r,"tag:yaml.org,2002:seq"),o=i.schema.lookupSequenceTag(t);o||F(i,`unknown \
sequence tag !<${t}>`);const l=o.create(t),a=mn(i,r,l,o,o.carrierIsResult);i.frames.push({kind:"sequence",position:i.position,value:l,tag:o,anchor:a,index:0});break}case I.MAPPING:{const t=Hn(i,r,"tag\
:yaml.org,2002:map"),o=i.schema.lookupMappingTag(t);o||F(i,`unknown mapping tag !<${t}>`);const l=o.create(t),a=mn(i,r,l,o,o.carrierIsResult);i.frames.push({kind:"mapping",position:i.position,value:l,
tag:o,anchor:a,key:void 0,keyPosition:i.position,hasKey:!1,keyIsMerge:!1,overridable:null});break}case I.ALIAS:{i.maxAliases!==-1&&++i.aliasCount>i.maxAliases&&F(i,`aliases exceeded maxAliases (${i.maxAliases}\
)`);const t=i.source.slice(r.anchorStart,r.anchorEnd),o=i.anchors.get(t);o||F(i,`unidentified alias "${t}"`),o.isValueFinal||F(i,`recursive alias "${t}" is not supported for tag ${o.tag.tagName} becau\
se it uses finalize()`),gn(i,o.value,o.tag);break}case I.POP:{const t=i.frames.pop();if(t.kind==="mapping"&&t.hasKey&&(i.position=t.keyPosition,F(i,"incomplete mapping pair in event stream")),t.kind===
"document")i.documents.push(t.value);else{const o=t.tag.carrierIsResult?t.value:Wn(i,t.position,t.tag,t.value);t.anchor&&(t.anchor.value=o,t.anchor.isValueFinal=!0),gn(i,o,t.tag)}break}}}return i.documents}
var y=-1,Jn=Object.prototype.hasOwnProperty,Se=1,Zn=2,ei=3,qe=4,Tr=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
Cr=/[,\[\]{}]/,ni=/^(?:!|!!|![0-9A-Za-z-]+!)$/,An=String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`,ii=String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`,yr=new RegExp(`\
^(?:${An})*$`),Lr=new RegExp(`^(?:${ii})+$`),Ir=new RegExp(`^(?:!(?:${An})*|${ii}(?:${An})*)$`),En={filename:"",maxDepth:100};function Or(e,n,i){e.events.push({type:I.DOCUMENT,explicitStart:n,explicitEnd:i,
directives:e.directives})}function ri(e,n,i,r,t,o,l){e.events.push({type:I.SEQUENCE,start:n,anchorStart:i,anchorEnd:r,tagStart:t,tagEnd:o,style:l})}function ti(e,n,i,r,t,o,l){e.events.push({type:I.MAPPING,
start:n,anchorStart:i,anchorEnd:r,tagStart:t,tagEnd:o,style:l})}function oi(e,n){e.events.splice(n.eventsLength,0,{type:I.MAPPING,start:n.position,anchorStart:y,anchorEnd:y,tagStart:y,tagEnd:y,style:R.
FLOW})}function Te(e,n,i,r,t,o,l,a,c=G.CLIP,s=-1,f=!1){e.events.push({type:I.SCALAR,valueStart:n,valueEnd:i,anchorStart:r,anchorEnd:t,tagStart:o,tagEnd:l,style:a,chomping:c,indent:s,fast:f})}function vr(e,n,i){
e.events.push({type:I.ALIAS,anchorStart:n,anchorEnd:i})}function Ce(e){e.events.push({type:I.POP})}function B(e){Te(e,y,y,y,y,y,y,g.PLAIN)}function ai(){return{anchorStart:y,anchorEnd:y,tagStart:y,tagEnd:y}}
function ye(e){return{position:e.position,line:e.line,lineStart:e.lineStart,lineIndent:e.lineIndent,firstTabInLine:e.firstTabInLine,eventsLength:e.events.length}}function Le(e,n){e.position=n.position,
e.line=n.line,e.lineStart=n.lineStart,e.lineIndent=n.lineIndent,e.firstTabInLine=n.firstTabInLine,e.events.length=n.eventsLength}function m(e,n){W.throwAt(e.input.slice(0,e.length),e.position,n,e.filename)}
function P(e){return e===10||e===13}function Ie(e){return e===9||e===32}function J(e){return Ie(e)||P(e)}function le(e){return e===0||J(e)}function pe(e){return e===44||e===91||e===93||e===123||e===125}
function Nr(e){return e>=48&&e<=57?e-48:-1}function kr(e){if(e>=48&&e<=57)return e-48;const n=e|32;return n>=97&&n<=102?n-97+10:-1}function xr(e){return e===120?2:e===117?4:e===85?8:0}function _r(e){return e===
48||e===97||e===98||e===116||e===9||e===110||e===118||e===102||e===114||e===101||e===32||e===34||e===47||e===92||e===78||e===95||e===76||e===80}function Ge(e){e.input.charCodeAt(e.position)===10?e.position++:
(e.position++,e.input.charCodeAt(e.position)===10&&e.position++),e.line++,e.lineStart=e.position,e.lineIndent=0,e.firstTabInLine=-1}function D(e,n){let i=0,r=e.input.charCodeAt(e.position),t=e.position===
e.lineStart||J(e.input.charCodeAt(e.position-1));for(;r!==0;){for(;Ie(r);)t=!0,r===9&&e.firstTabInLine===-1&&(e.firstTabInLine=e.position),r=e.input.charCodeAt(++e.position);if(n&&t&&r===35)do r=e.input.
charCodeAt(++e.position);while(!P(r)&&r!==0);if(!P(r))break;for(Ge(e),i++,t=!0,r=e.input.charCodeAt(e.position);r===32;)e.lineIndent++,r=e.input.charCodeAt(++e.position)}return i}function Oe(e,n=e.position){
const i=e.input.charCodeAt(n);if((i===45||i===46)&&i===e.input.charCodeAt(n+1)&&i===e.input.charCodeAt(n+2)){const r=e.input.charCodeAt(n+3);return r===0||J(r)}return!1}function li(e){e.position===e.lineStart&&
e.input.charCodeAt(e.position)===65279&&(e.position++,e.lineStart=e.position)}function Sn(e){if(e.position!==e.lineStart)return!1;if(Oe(e))return!0;if(e.input.charCodeAt(e.position)!==65279)return!1;const n=ye(
e);li(e),D(e,!0);const i=e.input.charCodeAt(e.position),r=e.position===e.lineStart&&(i===37||i===45&&Oe(e));return Le(e,n),r}function ci(e){let n=e.input.charCodeAt(e.position);for(;n!==0&&!P(n);)n=e.
input.charCodeAt(++e.position)}function si(e,n,i){const r=Tr.exec(e.input.slice(n,i));r!==null&&(e.position=n+r.index+r[0].length-1,m(e,"the stream contains non-printable characters"))}function br(e,n,i){
if(e.input.charCodeAt(e.position)!==33)return!1;n.tagStart!==y&&m(e,"duplication of a tag property");const r=e.position;let t=!1,o=!1,l="!",a=e.input.charCodeAt(++e.position);a===60?(t=!0,a=e.input.charCodeAt(
++e.position)):a===33&&(o=!0,l="!!",a=e.input.charCodeAt(++e.position));let c=e.position,s;if(t){for(;a!==0&&a!==62;)a=e.input.charCodeAt(++e.position);a!==62&&m(e,"unexpected end of the stream within\
 a verbatim tag"),s=e.input.slice(c,e.position),e.position++}else{for(;a!==0&&!J(a)&&!(i&&pe(a));)a===33&&(o?m(e,"tag suffix cannot contain exclamation marks"):(l=e.input.slice(c-1,e.position+1),ni.test(
l)||m(e,"named tag handle cannot contain such characters"),o=!0,c=e.position+1)),a=e.input.charCodeAt(++e.position);s=e.input.slice(c,e.position),Cr.test(s)&&m(e,"tag suffix cannot contain flow indica\
tor characters")}return s&&!(t?yr.test(s):Lr.test(s))&&m(e,`tag name cannot contain such characters: ${s}`),!t&&l!=="!"&&l!=="!!"&&!Jn.call(e.tagHandlers,l)&&m(e,`undeclared tag handle "${l}"`),n.tagStart=
r,n.tagEnd=e.position,!0}function wr(e,n){if(e.input.charCodeAt(e.position)!==38)return!1;n.anchorStart!==y&&m(e,"duplication of an anchor property"),e.position++;const i=e.position;for(;e.input.charCodeAt(
e.position)!==0&&!J(e.input.charCodeAt(e.position))&&!pe(e.input.charCodeAt(e.position));)e.position++;return e.position===i&&m(e,"name of an anchor node must contain at least one character"),n.anchorStart=
i,n.anchorEnd=e.position,!0}function Pr(e,n){if(e.input.charCodeAt(e.position)!==42)return!1;(n.anchorStart!==y||n.tagStart!==y)&&m(e,"alias node should not have any properties"),e.position++;const i=e.
position;for(;e.input.charCodeAt(e.position)!==0&&!J(e.input.charCodeAt(e.position))&&!pe(e.input.charCodeAt(e.position));)e.position++;return e.position===i&&m(e,"name of an alias node must contain a\
t least one character"),vr(e,i,e.position),!0}function Tn(e,n){D(e,!1),e.lineIndent<n&&m(e,"deficient indentation")}function Fr(e,n,i){if(e.input.charCodeAt(e.position)!==39)return!1;e.position++;const r=e.
position;let t=!0;for(;e.input.charCodeAt(e.position)!==0;){const o=e.input.charCodeAt(e.position);if(o===39){if(e.input.charCodeAt(e.position+1)===39){t=!1,e.position+=2;continue}const l=e.position;return e.
position++,Te(e,r,l,i.anchorStart,i.anchorEnd,i.tagStart,i.tagEnd,g.SINGLE_QUOTED,G.CLIP,-1,t),!0}P(o)?(t=!1,Tn(e,n)):e.position===e.lineStart&&Oe(e)?m(e,"unexpected end of the document within a singl\
e quoted scalar"):o!==9&&o<32?m(e,"expected valid JSON character"):e.position++}m(e,"unexpected end of the stream within a single quoted scalar")}function Dr(e,n,i){if(e.input.charCodeAt(e.position)!==
34)return!1;e.position++;const r=e.position;let t=!0;for(;e.input.charCodeAt(e.position)!==0;){const o=e.input.charCodeAt(e.position);if(o===34){const l=e.position;return e.position++,Te(e,r,l,i.anchorStart,
i.anchorEnd,i.tagStart,i.tagEnd,g.DOUBLE_QUOTED,G.CLIP,-1,t),!0}if(o===92){t=!1;const l=e.position,a=e.input.charCodeAt(++e.position);if(P(a))Tn(e,n);else if(_r(a))e.position++;else{let c=xr(a),s=0;for(c===
0&&m(e,"unknown escape sequence");c-- >0;){e.position++;const f=kr(e.input.charCodeAt(e.position));f<0&&m(e,"expected hexadecimal character"),s=s*16+f}s>1114111&&(e.position=l,m(e,"expected a valid Un\
icode code point")),e.position++}}else P(o)?(t=!1,Tn(e,n)):e.position===e.lineStart&&Oe(e)?m(e,"unexpected end of the document within a double quoted scalar"):o!==9&&o<32?m(e,"expected valid JSON char\
acter"):e.position++}m(e,"unexpected end of the stream within a double quoted scalar")}function $r(e,n,i){const r=e.input.charCodeAt(e.position);let t=G.CLIP,o=-1,l=!1;if(r!==124&&r!==62)return!1;const a=r===
124?g.LITERAL_BLOCK:g.FOLDED_BLOCK;for(e.position++;e.input.charCodeAt(e.position)!==0;){const E=e.input.charCodeAt(e.position),S=Nr(E);if(E===43||E===45)t!==G.CLIP&&m(e,"repeat of a chomping mode ide\
ntifier"),t=E===43?G.KEEP:G.STRIP,e.position++;else if(S>=0)S===0&&m(e,"bad explicit indentation width of a block scalar; it cannot be less than one"),l&&m(e,"repeat of an indentation width identifier"),
o=n+S-1,l=!0,e.position++;else break}let c=!1;for(;Ie(e.input.charCodeAt(e.position));)c=!0,e.position++;c&&e.input.charCodeAt(e.position)===35&&ci(e),P(e.input.charCodeAt(e.position))?Ge(e):e.input.charCodeAt(
e.position)!==0&&m(e,"a line break is expected");let s=l?o:-1,f=0;const d=e.position;let A=e.position;for(;e.input.charCodeAt(e.position)!==0;){const E=e.position;let S=0;for(;e.input.charCodeAt(E+S)===
32;)S++;const v=e.input.charCodeAt(E+S);if(v===0){s>=0?S>s&&(A=E+S):S>0&&(A=E+S);break}if(Sn(e))break;if(!l&&s===-1&&P(v)&&(f=Math.max(f,S)),!l&&s===-1&&!P(v)&&(v===9&&S<n&&(e.position=E+S,m(e,"tab ch\
aracters must not be used in indentation")),S>=n&&S<f&&(e.position=E+S,m(e,"bad indentation of a mapping entry"))),s===-1&&v!==0&&!P(v)&&S<n){e.lineIndent=S,e.position=E+S;break}!l&&v!==0&&!P(v)&&s===
-1&&(s=S);const x=s===-1?n+1:s;if(v!==0&&!P(v)&&S<x){e.lineIndent=S,e.position=E+S;break}ci(e),A=e.position,P(e.input.charCodeAt(e.position))&&(Ge(e),A=e.position)}return si(e,d,A),Te(e,d,A,i.anchorStart,
i.anchorEnd,i.tagStart,i.tagEnd,a,t,s),!0}function Rr(e,n){const i=e.input.charCodeAt(e.position),r=n===Se;if(i===0||J(i)||i===35||i===38||i===42||i===33||i===124||i===62||i===39||i===34||i===37||i===
64||i===96||pe(i))return!1;if(i===63||i===45){const t=e.input.charCodeAt(e.position+1);if(le(t)||r&&pe(t))return!1}return!0}function Br(e,n,i,r){if(!Rr(e,i))return!1;const t=e.position;let o=e.position,
l=e.input.charCodeAt(e.position);const a=i===Se;let c=!1;for(;l!==0&&!Sn(e);){if(l===58){const s=e.input.charCodeAt(e.position+1);if(le(s)||a&&pe(s))break}else if(l===35){if(J(e.input.charCodeAt(e.position-
1)))break}else{if(a&&pe(l))break;if(P(l)){const s=e.position,f=e.line,d=e.lineStart,A=e.lineIndent;if(D(e,!1),e.lineIndent>=n){c=!0,l=e.input.charCodeAt(e.position);continue}e.position=s,e.line=f,e.lineStart=
d,e.lineIndent=A;break}}Ie(l)||(o=e.position+1),l=e.input.charCodeAt(++e.position)}return o===t?!1:(si(e,t,o),Te(e,t,o,r.anchorStart,r.anchorEnd,r.tagStart,r.tagEnd,g.PLAIN,G.CLIP,-1,!c),!0)}function Fe(e,n){
const i=e.line;D(e,!0),(e.line>i&&e.lineIndent<n||e.firstTabInLine!==-1&&e.lineIndent<n)&&m(e,"deficient indentation")}function Mr(e,n,i){const r=e.input.charCodeAt(e.position),t=r===123,o=e.position;
let l=!0;if(r!==91&&r!==123)return!1;const a=t?125:93;for(t?ti(e,o,i.anchorStart,i.anchorEnd,i.tagStart,i.tagEnd,R.FLOW):ri(e,o,i.anchorStart,i.anchorEnd,i.tagStart,i.tagEnd,R.FLOW),e.position++;e.input.
charCodeAt(e.position)!==0;){Fe(e,n);let c=e.input.charCodeAt(e.position);if(c===a)return e.position++,Ce(e),!0;l?c===44&&m(e,"expected the node content, but found ','"):m(e,"missed comma between flow\
 collection entries");let s=!1,f=!1;c===63&&J(e.input.charCodeAt(e.position+1))&&(s=f=!0,e.position+=1,Fe(e,n));const d=e.line,A=ye(e),E=ve(e,n,Se,!1,!0);Fe(e,n),c=e.input.charCodeAt(e.position),(t||f||
e.line===d)&&c===58?(s=!0,e.position++,Fe(e,n),t||oi(e,A),E||B(e),ve(e,n,Se,!1,!0)||B(e),Fe(e,n),t||Ce(e)):t&&s?(E||B(e),B(e)):t?B(e):s&&(oi(e,A),E||B(e),B(e),Ce(e)),c=e.input.charCodeAt(e.position),c===
44?(l=!0,e.position++):l=!1}m(e,"unexpected end of the stream within a flow collection")}function fi(e,n,i){if(e.firstTabInLine!==-1||e.input.charCodeAt(e.position)!==45||!le(e.input.charCodeAt(e.position+
1)))return!1;for(ri(e,e.position,i.anchorStart,i.anchorEnd,i.tagStart,i.tagEnd,R.BLOCK);e.input.charCodeAt(e.position)===45&&le(e.input.charCodeAt(e.position+1));){e.firstTabInLine!==-1&&(e.position=e.
firstTabInLine,m(e,"tab characters must not be used in indentation"));const r=e.line;e.position++;const t=D(e,!0)>0;if(e.firstTabInLine!==-1&&e.input.charCodeAt(e.position)===45&&le(e.input.charCodeAt(
e.position+1))&&m(e,"bad indentation of a sequence entry"),t&&e.lineIndent<=n?B(e):ve(e,n,ei,!1,!0),D(e,!0),e.lineIndent<n||e.position>=e.length)break;e.lineIndent>n&&m(e,"bad indentation of a sequenc\
e entry"),e.line===r&&e.input.charCodeAt(e.position)===45&&le(e.input.charCodeAt(e.position+1))&&m(e,"bad indentation of a sequence entry")}return Ce(e),!0}function Cn(e,n,i,r){let t=!1,o=!1,l=!1,a=!1;
if(e.firstTabInLine!==-1)return!1;let c=e.input.charCodeAt(e.position);for(;c!==0;){!t&&e.firstTabInLine!==-1&&(e.position=e.firstTabInLine,m(e,"tab characters must not be used in indentation"));const s=e.
input.charCodeAt(e.position+1),f=e.line;if((c===63||c===58)&&le(s))l||(ti(e,e.position,r.anchorStart,r.anchorEnd,r.tagStart,r.tagEnd,R.BLOCK),l=!0),c===63?(t&&B(e),o=!0,t=!0):(t||(B(e),o=!0),t=!1),e.position+=
1,a=!0;else{t&&(B(e),t=!1);const d=ye(e);if(!ve(e,i,Zn,!1,!0))break;if(e.line===f){for(c=e.input.charCodeAt(e.position);Ie(c);)c=e.input.charCodeAt(++e.position);if(c===58)c=e.input.charCodeAt(++e.position),
le(c)||m(e,"a whitespace character is expected after the key-value separator within a block mapping"),l||(e.events.splice(d.eventsLength,0,{type:I.MAPPING,start:d.position,anchorStart:r.anchorStart,anchorEnd:r.
anchorEnd,tagStart:r.tagStart,tagEnd:r.tagEnd,style:R.BLOCK}),l=!0),o=!0,t=!1,a=!1;else if(o)m(e,"expected ':' after a mapping key");else return r.anchorStart!==y||r.tagStart!==y?(Le(e,d),!1):!0}else if(o)
m(e,"can not read a block mapping entry; a multiline key may not be an implicit key");else return r.anchorStart!==y||r.tagStart!==y?(Le(e,d),!1):!0}if(ve(e,n,qe,!0,a)&&(a=!1),t||a&&(B(e),a=!1),D(e,!0),
c=e.input.charCodeAt(e.position),(e.line===f||e.lineIndent>n)&&c!==0)m(e,"bad indentation of a mapping entry");else if(e.lineIndent<n)break}return o?(t&&B(e),l&&Ce(e),!0):!1}function ve(e,n,i,r,t){e.depth>=
e.maxDepth&&m(e,`nesting exceeded maxDepth (${e.maxDepth})`),e.depth++;let o=1,l=!1,a=!1,c=null;const s=ai();let f=i===qe||i===ei,d=f;const A=f;if(r&&D(e,!0)&&(l=!0,e.lineIndent>n?o=1:e.lineIndent===n?
o=0:o=-1),o===1)for(;;){const E=e.input.charCodeAt(e.position);if(E!==33&&E!==38||l&&o!==1)break;if(c!==null&&c.line!==e.line&&A){const v=ye(e),x=n+1;if(Cn(e,e.position-e.lineStart,x,s)&&e.events[v.eventsLength]?.
type===I.MAPPING)return e.depth--,!0;Le(e,v)}if(l&&(E===33&&s.tagStart!==y||E===38&&s.anchorStart!==y))break;const S=ye(e);if(!br(e,s,i===Se)&&!wr(e,s))break;c===null&&(c=S),D(e,!0)?(l=!0,d=A,e.lineIndent>
n?o=1:e.lineIndent===n?o=0:o=-1):d=!1}if(d&&(d=l||t),o===1||i===qe){const E=i===Se||i===Zn?n:n+1,S=e.position-e.lineStart;if(o===1){const v=e.input.charCodeAt(e.position);if(c!==null&&c.line===e.line&&
A&&(l||t)&&v!==124&&v!==62){const x=ye(e),Z=c.position-c.lineStart;Le(e,c),a=Cn(e,Z,E,ai()),a||Le(e,x)}a||(a=d&&(fi(e,S,s)||Cn(e,S,E,s))||Mr(e,E,s)||f&&$r(e,E,s)||Fr(e,E,s)||Dr(e,E,s)||Pr(e,s)||Br(e,E,
i,s))}else o===0&&(a=d&&fi(e,S,s))}return f=f&&!a,!a&&(s.anchorStart!==y||s.tagStart!==y||f)&&(Te(e,y,y,s.anchorStart,s.anchorEnd,s.tagStart,s.tagEnd,g.PLAIN),a=!0),e.depth--,a||s.anchorStart!==y||s.tagStart!==
y}function Ur(e){if(e.lineIndent>0||e.input.charCodeAt(e.position)!==37)return!1;e.position++;const n=e.position;for(;e.input.charCodeAt(e.position)!==0&&!J(e.input.charCodeAt(e.position));)e.position++;
const i=e.input.slice(n,e.position),r=[];for(i.length===0&&m(e,"directive name must not be less than one character in length");e.input.charCodeAt(e.position)!==0&&!P(e.input.charCodeAt(e.position));){
for(;Ie(e.input.charCodeAt(e.position));)e.position++;if(e.input.charCodeAt(e.position)===35||P(e.input.charCodeAt(e.position))||e.input.charCodeAt(e.position)===0)break;const t=e.position;for(;e.input.
charCodeAt(e.position)!==0&&!J(e.input.charCodeAt(e.position));)e.position++;r.push(e.input.slice(t,e.position))}if(P(e.input.charCodeAt(e.position))&&Ge(e),i==="YAML"){e.directives.some(o=>o.kind==="\
yaml")&&m(e,"duplication of %YAML directive"),r.length!==1&&m(e,"YAML directive accepts exactly one argument");const t=/^([0-9]+)\.([0-9]+)$/.exec(r[0]);t===null&&m(e,"ill-formed argument of the YAML \
directive"),parseInt(t[1],10)!==1&&m(e,"unacceptable YAML version of the document"),e.directives.push({kind:"yaml",version:r[0]})}else if(i==="TAG"){r.length!==2&&m(e,"TAG directive accepts exactly tw\
o arguments");const[t,o]=r;ni.test(t)||m(e,"ill-formed tag handle (first argument) of the TAG directive"),Jn.call(e.tagHandlers,t)&&m(e,`there is a previously declared suffix for "${t}" tag handle`),Ir.
test(o)||m(e,"ill-formed tag prefix (second argument) of the TAG directive"),e.tagHandlers[t]=o,e.directives.push({kind:"tag",handle:t,prefix:o})}return!0}function Kr(e){e.directives=[],e.tagHandlers=
Object.create(null);let n=!1;for(D(e,!0);Ur(e);)n=!0,D(e,!0);let i=!1,r=!1,t=!0;if(e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+
2)===45&&le(e.input.charCodeAt(e.position+3))){i=!0;const a=e.line;e.position+=3,D(e,!0),t=e.line>a}else n&&m(e,"directives end mark is expected");const o=e.events.length;if(!i&&e.position===e.lineStart&&
e.input.charCodeAt(e.position)===46&&Oe(e)){const a=e.line;e.position+=3,D(e,!0),e.line===a&&e.position<e.length&&m(e,"end of the stream or a document separator is expected");return}if(Or(e,i,!1),ve(e,
e.lineIndent-1,qe,!1,t)||B(e),D(e,!0),e.position===e.lineStart&&Oe(e)&&(r=e.input.charCodeAt(e.position)===46,r)){const a=e.line;e.position+=3,D(e,!0),e.line===a&&e.position<e.length&&m(e,"end of the \
stream or a document separator is expected")}const l=e.events[o];l?.type===I.DOCUMENT&&(l.explicitEnd=r),Ce(e),!r&&e.position<e.length&&!Sn(e)&&m(e,"end of the stream or a document separator is expect\
ed")}function ui(e,n){const i=e.indexOf("\0");i!==-1&&W.throwAt(e,i,"null byte is not allowed in input",n?.filename);const r={...En,...n,input:[e,"\0"].join(""),length:e.length,position:0,line:0,lineStart:0,
lineIndent:0,firstTabInLine:-1,depth:0,directives:[],tagHandlers:Object.create(null),events:[]};for(;r.position<r.length&&(li(r),D(r,!0),!(r.position>=r.length));){const t=r.position;Kr(r),r.position===
t&&m(r,"can not read a document")}return r.events}var Yr={...En,...hn};function pi(e,n={}){const i={...Yr,...n},r=String(e),t=Object.keys(En),o=Object.keys(hn);return Sr(ui(r,an(i,t)),{...an(i,o),source:r})}
function Ht(e,n,i){let r=null;typeof n=="function"?r=n:n!==null&&typeof n=="object"&&(i=n);const t=pi(e,i);if(r===null)return t;for(const o of t)r(o)}function qr(e,n){const i=pi(e,n);if(i.length===0)throw new W(
"expected a document, but the input is empty");if(i.length===1)return i[0];throw new W("expected a single document in the stream, but found more")}var de=Symbol("INVALID");function Gr(e){const n=new Set(
[e.defaultScalarTag,e.defaultSequenceTag,e.defaultMappingTag].filter(o=>o!==void 0)),i=e.implicitScalarTags,r=e.tags.filter(o=>!(o.nodeKind==="scalar"&&o.implicit)&&!n.has(o)),t=e.tags.filter(o=>n.has(
o));return[...i.map(o=>({tag:o,implicitTag:!0})),...r.map(o=>({tag:o,implicitTag:!1})),...t.map(o=>({tag:o,implicitTag:!0}))]}function jr(e,n){for(let i=0,r=e.representTypes.length;i<r;i+=1){const{tag:t,
implicitTag:o}=e.representTypes[i];if(t.identify(n)){let l;return t.matchByTagPrefix?l=t.representTagName(n):l=t.tagName,{tag:t,tagName:l,implicitTag:o}}}return null}function De(e,n){if(!e.noRefs&&n!==
null&&typeof n=="object"){const s=e.refs.get(n);if(s)return s.anchor===void 0&&(s.anchor=`ref_${e.refCounter++}`),{kind:"alias",anchor:s.anchor}}const i=jr(e,n);if(!i){if(n===void 0||e.skipInvalid)return de;
throw new W(`unacceptable kind of an object to dump ${Object.prototype.toString.call(n)}`)}const{tag:r,tagName:t,implicitTag:o}=i,l=o?t:Vn(t);if(r.nodeKind==="scalar")return{kind:"scalar",tag:l,tagged:!o,
style:g.PLAIN,value:r.represent(n)};if(e.currentDepth>=e.maxDepth)throw new W(`nesting exceeded maxDepth (${e.maxDepth})`);if(e.currentDepth+=1,r.nodeKind==="sequence"){const s=r.represent(n),f={kind:"\
sequence",tag:l,tagged:!o,style:R.BLOCK,items:[]};e.noRefs||e.refs.set(n,f);for(let d=0,A=s.length;d<A;d+=1){let E=De(e,s[d]);E===de&&s[d]===void 0&&(E=De(e,null)),E!==de&&f.items.push(E)}return e.currentDepth-=
1,f}const a=r.represent(n),c={kind:"mapping",tag:l,tagged:!o,style:R.BLOCK,items:[]};e.noRefs||e.refs.set(n,c);for(const[s,f]of a){const d=De(e,s);if(d===de)continue;const A=De(e,f);A!==de&&c.items.push(
{key:d,value:A})}return e.currentDepth-=1,c}function Vr(e,n,i={}){const r=De({representTypes:Gr(n),noRefs:i.noRefs??!1,skipInvalid:i.skipInvalid??!1,maxDepth:i.maxDepth??100,currentDepth:0,refs:new Map,
refCounter:0},e);return[{contents:r===de?null:r,directives:[]}]}var Wr=Symbol("visit:break"),di=Symbol("visit:skip");function je(e,n,i){const r=n(e,i);if(r===Wr)return!0;if(r===di)return!1;const t=i.depth+
1;switch(e.kind){case"sequence":for(const o of e.items)if(je(o,n,{depth:t,parent:e,isKey:!1}))return!0;break;case"mapping":for(const{key:o,value:l}of e.items)if(je(o,n,{depth:t,parent:e,isKey:!0})||je(
l,n,{depth:t,parent:e,isKey:!1}))return!0}return!1}function hi(e,n){for(const i of e)if(i.contents&&je(i.contents,n,{depth:0,parent:null,isKey:!1}))return}function gi(e){if(typeof e=="number")return e;
if([...e].length!==1)throw new RangeError("Expected a single Unicode character");return e.codePointAt(0)}var $e=class Me{ranges=[];constructor(...n){const i=[];for(const r of n)if(typeof r=="number")i.
push([r,r]);else if(typeof r=="string")for(const t of r){const o=t.codePointAt(0);i.push([o,o])}else if(r instanceof Me)for(const t of r.ranges)i.push(t);else i.push([gi(r[0]),gi(r[1])]);i.sort((r,t)=>r[0]-
t[0]);for(const[r,t]of i){if(!Number.isInteger(r)||!Number.isInteger(t)||r<0||r>t||t>1114111)throw new RangeError("Invalid Unicode range");const o=this.ranges[this.ranges.length-1];o&&r<=o[1]+1?o[1]=Math.
max(o[1],t):this.ranges.push([r,t])}}add(...n){return new Me(this,...n)}sub(...n){const i=new Me(...n).ranges,r=new Me;let t=0;for(const[o,l]of this.ranges){let a=o;for(;t<i.length&&i[t][0]<=l;){const[
c,s]=i[t];if(a<c&&r.ranges.push([a,c-1]),a=Math.max(a,s+1),s>l)break;t++}a<=l&&r.ranges.push([a,l])}return r}rangeSource(){const n=i=>`\\u{${i.toString(16)}}`;return this.ranges.map(([i,r])=>i===r?n(i):
`${n(i)}-${n(r)}`).join("")}anyOf(n=""){return new RegExp(`[${this.rangeSource()}]`,"u"+n)}anyExcept(n=""){return new RegExp(`[^${this.rangeSource()}]`,"u"+n)}};function Ve(e,n){return(e&1<<n)!==0}var mi={
applyQuoteFlowKeysOption:Hr,doubleQuoteForInvisibles:Qr,doubleQuoteWhitespaceOnly:zr,applyForceQuotesOption:Xr,tryLongOrMultilineAsBlock:Jr,forbidRootBlockScalarWithIndentIndicator:Zr,quoteInvalidPlain:et,
fallbackToDoubleQuoted:nt};function Ai(e){return e.presenterOptions.quoteStyle==="single"&&Ve(e.allowedStylesMask,g.SINGLE_QUOTED)?g.SINGLE_QUOTED:g.DOUBLE_QUOTED}function Hr(e){e.presenterOptions.quoteFlowKeys&&
(!e.isKey||!e.flowOnly||e.style!==g.PLAIN||(e.style=g.DOUBLE_QUOTED))}function Qr(e){e.style===g.PLAIN&&/[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(e.node.value)&&(e.style=g.DOUBLE_QUOTED)}function zr(e){
e.style===g.PLAIN&&/^\s+$/.test(e.node.value)&&(e.style=g.DOUBLE_QUOTED)}function Xr(e){e.presenterOptions.forceQuotes&&(e.isKey||e.style!==g.PLAIN||e.node.tag===e.presenterOptions.schema.defaultScalarTag.
tagName&&(e.style=e.node.value.includes(`
`)?g.DOUBLE_QUOTED:Ai(e)))}function Jr(e){if(e.style!==g.PLAIN||e.isKey)return;const n=e.node.value,i=n.indexOf(`
`)!==-1;if(!Ve(e.allowedStylesMask,g.LITERAL_BLOCK)){i&&(e.style=g.DOUBLE_QUOTED);return}const r=e.presenterOptions.lineWidth;if(r===-1){i&&(e.style=g.LITERAL_BLOCK);return}const t=Math.max(Math.min(r,
40),r-e.shiftOfContent);let o=0;for(;o<=n.length;){let l=n.length;const a=n.indexOf(`
`,o);a!==-1&&(l=a);const c=n.slice(o,l);if(c.length>t&&c[0]!==" "&&/ [^ \t]/.test(c)){e.style=g.FOLDED_BLOCK;return}if(a===-1)break;o=a+1}i&&(e.style=g.LITERAL_BLOCK)}function Zr(e){e.parent===null&&(e.
style!==g.LITERAL_BLOCK&&e.style!==g.FOLDED_BLOCK||/^\n* /.test(e.node.value)&&(e.style=g.DOUBLE_QUOTED))}function et(e){e.style===g.PLAIN&&!Ve(e.allowedStylesMask,g.PLAIN)&&(e.style=Ai(e))}function nt(e){
Ve(e.allowedStylesMask,e.style)||(e.style=g.DOUBLE_QUOTED)}function Re(e,n){return e|1<<n}var it=new $e(9,10,13,[32,126],133,[160,55295],[57344,65533],[65536,1114111]),Ei=new $e(9,[32,55295],[57344,1114111]),
rt=new $e(`
\r`),tt=65279,We=new $e(" 	"),yn=it.sub(rt,tt),Ln=yn.sub(We),Si=new $e(",[]{}"),ot=Si.add("-?:#&*!|>'\"%@`"),at=Ln,lt=Ln.sub(Si),Ti=We.anyOf().source,Ci=`${Ti}\\n|\\n${Ti}`;function yi(e){const n=e.anyOf().
source,i=`${Ln.sub(ot).anyOf().source}|[?:-]${n}`,r=We.add(`
`).anyOf().source;return new RegExp([`^(?!${i})`,e.add(We,`
`).anyExcept().source,`:(?!${n})`,`${r}#`,`${r}$`,Ci].join("|"),"u")}var ct=yi(at),st=yi(lt),ft=Ei.anyExcept(),ut=new RegExp(`${Ei.add(`
`).anyExcept().source}|${Ci}`,"u"),pt=yn.add(`
`).anyExcept(),dt=/^(?:---|\.\.\.)(?=$|[ \t\n\r])/,In=/^(?:---|\.\.\.)(?=$|[ \t\n\r])/m;function ht(e){const n=e.node.value;if(n===""&&!e.node.tagged&&e.node.tag===e.presenterOptions.schema.defaultScalarTag.
tagName)return!1;if(n!==""){if(e.isKey&&n.includes(`
`)||(e.flowOnly?st:ct).test(n)||e.shiftOfFirstLine===0&&dt.test(n))return!1;if(e.shiftOfContent===0){const r=n.indexOf(`
`);if(r!==-1){const t=n.slice(r+1);if(In.test(t))return!1}}}if(e.node.tagged)return!0;const i=e.presenterOptions.schema.checkImplicitScalarTag(n).tagName;return!(i!==e.node.tag||n==="="&&i===e.presenterOptions.
schema.defaultScalarTag.tagName)}function gt(e){const n=e.node.value;if((e.isKey?ft:ut).test(n))return!1;if(!e.isKey&&e.shiftOfContent===0){const i=n.indexOf(`
`);if(i!==-1&&In.test(n.slice(i+1)))return!1}return!0}function mt(e,n=!1){if(e.flowOnly||!n&&pt.test(e.node.value))return!1;const i=e.shiftOfContent-e.shiftOfParent;return!(i<1||i>9&&/^\n* /.test(e.node.
value)||e.shiftOfContent===0&&In.test(e.node.value))}function At(e){let n=Re(0,g.DOUBLE_QUOTED);const i=ht(e);i&&(n=Re(n,g.PLAIN)),(i||gt(e))&&(n=Re(n,g.SINGLE_QUOTED)),mt(e,i)&&(n=Re(Re(n,g.LITERAL_BLOCK),
g.FOLDED_BLOCK)),e.allowedStylesMask=n}function Et(e){switch(e.style){case g.PLAIN:return St(e);case g.SINGLE_QUOTED:return Tt(e);case g.LITERAL_BLOCK:return Ct(e);case g.FOLDED_BLOCK:return yt(e);case g.
DOUBLE_QUOTED:return Lt(e)}}function St(e){return Li(e)}function Tt(e){return`'${Li(e).replace(/'/g,"''")}'`}function Ct(e){const n=e.node.value;return"|"+Oi(n,e.shiftOfParent,e.shiftOfContent)+vi(Ii(
n,e))}function yt(e){const n=e.node.value,i=e.presenterOptions.lineWidth;let r=1/0;return i!==-1&&(r=Math.max(Math.min(i,40),i-e.shiftOfContent)),">"+Oi(n,e.shiftOfParent,e.shiftOfContent)+vi(Ii(Ot(n,
r),e))}function Lt(e){return`"${kt(e.node.value)}"`}function He(e,n){if(e>n)throw new W(`output exceeded maxOutputLength (${n})`)}function Li(e){const n=e.node.value;let i=n.indexOf(`
`);if(i===-1)return n;const{maxOutputLength:r}=e.presenterOptions,t=" ".repeat(e.shiftOfContent);let o=n.slice(0,i);const l=/(\n+)([^\n]*)/g;l.lastIndex=i;let a;for(;a=l.exec(n);){const c=a[1].length,
s=a[2];o+=`
`.repeat(c+1)+t+s,He(o.length,r)}return o}function Ii(e,n){const{maxOutputLength:i}=n.presenterOptions,r=" ".repeat(n.shiftOfContent);let t=0,o="";const l=e.length;for(;t<l;){let a;const c=e.indexOf(`\

`,t);c===-1?(a=e.slice(t),t=l):(a=e.slice(t,c+1),t=c+1),a.length&&a!==`
`&&(o+=r),o+=a,He(o.length,i)}return o}function It(e){return/^\n* /.test(e)}function Oi(e,n,i){const r=It(e)?String(i-n):"",t=e[e.length-1]===`
`;return`${r}${t&&(e[e.length-2]===`
`||e===`
`)?"+":t?"":"-"}
`}function vi(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function On(e){return e===" "||e==="	"}function Ni(e,n){if(e.length<=n||On(e[0]))return e;const i=/ [^ \t]/g;let r=0,t=0,o="";for(;i.test(e);){const l=i.lastIndex-2;if(l-r>n){const a=t>
r?t:l;o+=`
${e.slice(r,a)}`,r=a+1}t=l}return o+=`
`,e.length-r>n&&t>r?o+=`${e.slice(r,t)}
${e.slice(t+1)}`:o+=e.slice(r),o.slice(1)}function Ot(e,n){const i=/(\n+)([^\n]*)/g;let r=e.indexOf(`
`);r===-1&&(r=e.length),i.lastIndex=r;let t=Ni(e.slice(0,r),n),o=e[0]===`
`||On(e[0]),l,a;for(;a=i.exec(e);){const c=a[1],s=a[2];l=s!==""&&On(s[0]),t+=c+(!o&&!l&&s!==""?`
`:"")+Ni(s,n),o=l}return t}var vt=yn.sub("	\x85\xA0\u2028\u2029",'"\\').anyExcept("g");function Nt(e){switch(e){case"\0":return"\\0";case"\x07":return"\\a";case"\b":return"\\b";case"	":return"\\t";case`\

`:return"\\n";case"\v":return"\\v";case"\f":return"\\f";case"\r":return"\\r";case"\x1B":return"\\e";case'"':return'\\"';case"\\":return"\\\\";case"\x85":return"\\N";case"\xA0":return"\\_";case"\u2028":
return"\\L";case"\u2029":return"\\P"}const n=e.charCodeAt(0),i=n.toString(16).toUpperCase();return n<=255?`\\x${"0".repeat(2-i.length)}${i}`:`\\u${"0".repeat(4-i.length)}${i}`}function kt(e){return e.
replace(vt,Nt)}var xt=10,vn={indent:2,seqNoIndent:!1,seqInlineFirst:!0,lineWidth:80,flowBracketPadding:!1,flowSkipCommaSpace:!1,flowSkipColonSpace:!1,quoteFlowKeys:!1,quoteStyle:"single",forceQuotes:!1,
scalarStyleRules:Object.keys(mi).map(e=>Reflect.get(mi,e)),tagBeforeAnchor:!1,maxDepth:100,maxOutputLength:2e7};function _t(e){return e.tagged?e.tag:Vn(e.tag)}function bt(e){const n={...vn,...e};return n.
flowSkipColonSpace&&(n.quoteFlowKeys=!0),{...n,defaultScalarTagName:n.schema.defaultScalarTag.tagName,openEnded:!1,currentDepth:0,outputLength:0}}function ki(e,n){e.outputLength+=n,He(e.outputLength,e.
maxOutputLength)}function Nn(e,n){const i=e.indent*n;return ki(e,i+1),`
${" ".repeat(i)}`}function wt(e,n,i,r,t,o){return{node:n,parent:i,level:r,isKey:t,flowOnly:o,shiftOfParent:r===0?-1:e.indent*(r-1),shiftOfContent:e.indent*Math.max(1,r),shiftOfFirstLine:t&&!o?e.indent*
(r-1):r===0?0:e.indent*r,presenterOptions:e,allowedStylesMask:0,style:n.style}}function Pt(e,n,i){let r="";for(let o=0,l=i.items.length;o<l;o+=1){const a=ce(e,n,i.items[o],i,{}).text;o>0&&(r+=`,${e.flowSkipCommaSpace?
"":" "}`),r+=a}const t=e.flowBracketPadding&&i.items.length>0?" ":"";return`[${t}${r}${t}]`}function xi(e,n,i,r){let t="";for(let o=0,l=i.items.length;o<l;o+=1){const a=ce(e,n+1,i.items[o],i,{block:!0,
compact:e.seqInlineFirst,isblockseq:!0});(!r||t!=="")&&(t+=Nn(e,n)),a.text===""||a.startsWithNewline?t+="-":t+="- ",t+=a.text}return t}function Ft(e,n,i){let r="";for(const{key:o,value:l}of i.items){let a="";
r!==""&&(a+=`,${e.flowSkipCommaSpace?"":" "}`);const c=ce(e,n,o,i,{iskey:!0}),s=c.text,f=ce(e,n,l,i,{}).text,d=e.flowSkipColonSpace||f===""?"":" ",A=o.kind==="scalar"&&c.noBody&&(o.tagged||o.anchor!==
void 0),E=o.kind==="alias"||A?" ":"";a+=`${s}${E}:${d}${f}`,r+=a}const t=e.flowBracketPadding&&r!==""?" ":"";return`{${t}${r}${t}}`}function Dt(e,n,i,r){let t="";for(let o=0,l=i.items.length;o<l;o+=1){
let a="";(!r||t!=="")&&(a+=Nn(e,n));const{key:c,value:s}=i.items[o],f=(c.kind==="mapping"||c.kind==="sequence")&&c.style===R.BLOCK&&c.items.length!==0||c.kind==="scalar"&&(c.style===g.LITERAL_BLOCK||c.
style===g.FOLDED_BLOCK),d=f?ce(e,n+1,c,i,{block:!0,compact:!0,isblockseq:!kn(e,c,n+1)}):ce(e,n+1,c,i,{block:!0,compact:!0,iskey:!0}),A=d.text,E=c.kind==="scalar"&&(c.value.includes(`
`)||A.includes(`
`)),S=f||E||A.length>1024&&/^[\s\S]{1025}/u.test(A);S&&(d.startsWithNewline?a+="?":a+="? "),a+=A,S&&(a+=Nn(e,n));const v=ce(e,n+1,s,i,{block:!0,compact:S,isblockseq:S&&!kn(e,s,n+1)}),x=c.kind==="scala\
r"&&d.noBody&&(c.tagged||c.anchor!==void 0),Z=!S&&(c.kind==="alias"||x)?" ":"";v.text===""||v.startsWithNewline?a+=`${Z}:`:a+=`${Z}: `,a+=v.text,t+=a}return t}function kn(e,n,i){return n.kind==="alias"?
!0:n.tagged||n.anchor!==void 0||e.indent<2&&i>0}function ce(e,n,i,r,t){if(i.kind==="alias")return e.openEnded=!1,{text:`*${i.anchor}`,noBody:!1,startsWithNewline:!1};const{block:o=!1,iskey:l=!1,isblockseq:a=!1}=t;
let c=t.compact??!1;const s=i.anchor!==void 0;kn(e,i,n)&&(c=!1);let f,d=i.tagged;const A=o&&(i.kind==="mapping"||i.kind==="sequence")&&i.style===R.BLOCK&&i.items.length!==0;if(i.kind!=="scalar"){if(e.
currentDepth>=e.maxDepth)throw new W(`nesting exceeded maxDepth (${e.maxDepth})`);e.currentDepth+=1}if(i.kind==="mapping")A?f=Dt(e,n,i,c):f=Ft(e,n,i);else if(i.kind==="sequence")A?e.seqNoIndent&&!a&&n>
0?f=xi(e,n-1,i,c):f=xi(e,n,i,c):f=Pt(e,n,i);else{const x=wt(e,i,r,n,l,!o);At(x);for(const Z of e.scalarStyleRules)Z(x);f=Et(x),ki(e,f.length),e.openEnded=(x.style===g.LITERAL_BLOCK||x.style===g.FOLDED_BLOCK)&&
(i.value===`
`||i.value.endsWith(`

`)),d=i.tagged||f===""&&x.flowOnly&&r?.kind==="sequence"&&!s||x.style!==g.PLAIN&&i.tag!==e.defaultScalarTagName}i.kind!=="scalar"&&(e.currentDepth-=1),(i.kind==="mapping"||i.kind==="sequence")&&!A&&(e.
openEnded=!1),A&&c&&n>0&&e.indent>2&&(f=`${" ".repeat(e.indent-2)}${f}`);const E=f==="";let S=f,v=i.kind==="scalar"?f.charCodeAt(0)===xt:A&&!c;if(d||s){const x=[],Z=d?_t(i):null,Qe=s?`&${i.anchor}`:null;
e.tagBeforeAnchor?(Z!==null&&x.push(Z),Qe!==null&&x.push(Qe)):(Qe!==null&&x.push(Qe),Z!==null&&x.push(Z));const Gt=E||v?"":" ";S=`${x.join(" ")}${Gt}${f}`,v=!1}return{text:S,noBody:E,startsWithNewline:v}}
function $t(e){return(e.kind==="sequence"||e.kind==="mapping")&&e.style===R.BLOCK&&e.items.length!==0&&!e.tagged&&e.anchor===void 0}function Rt(e){let n="";for(const i of e.directives){if(i.kind==="ya\
ml"){n+=`%YAML ${i.version}
`;continue}const{handle:r,prefix:t}=i;n+=`%TAG ${r} ${t}
`}return n}function Bt(e,n){const i=bt(n);let r="",t=!1;for(let o=0;o<e.length;o+=1){const l=e[o];i.openEnded=!1;const a=Rt(l),c=a!=="",s=l.explicitStart||c||o>0&&!t;if(r+=a,l.contents===null)s&&(r+=`\
---
`);else if(s){const f=ce(i,0,l.contents,null,{block:!0,compact:!0}).text,d=f===""?"":c||$t(l.contents)?`
`:" ";r+=`---${d}${f}
`}else r+=ce(i,0,l.contents,null,{block:!0,compact:!0}).text+`
`;t=l.explicitEnd||i.openEnded,t&&(r+=`...
`),i.outputLength=r.length,He(i.outputLength,i.maxOutputLength)}return r}var Mt={...vn,schema:nr,skipInvalid:!1,noRefs:!1,flowLevel:-1,sortKeys:!1,transform:()=>{}};function Ut(e,n){const i=String(e),
r=String(n);return i<r?-1:i>r?1:0}function Kt(e,n,i){for(const r of e){let o=function(l,a){if(l.anchor!==void 0){const c=t.get(l.anchor);if(!c)return{kind:"alias",anchor:l.anchor};t.delete(l.anchor),l=
c}if(l.kind!=="sequence"&&l.kind!=="mapping")return l;if(a>=i)throw new W(`nesting exceeded maxDepth (${i})`);if(l.kind==="sequence")for(let c=0;c<l.items.length;c++)l.items[c]=o(l.items[c],a+1);else for(const c of l.
items)c.key=o(c.key,a+1),c.value=o(c.value,a+1);return l};const t=new Map;hi([r],l=>{l.kind!=="alias"&&l.anchor!==void 0&&t.set(l.anchor,l),l.kind==="mapping"&&l.items.sort((a,c)=>n(a.key.kind==="scal\
ar"?a.key.value:"",c.key.kind==="scalar"?c.key.value:""))}),t.size!==0&&r.contents&&(r.contents=o(r.contents,0))}}function Qt(e,n={}){const i={...Mt,...n},r=Vr(e,i.schema,{noRefs:i.noRefs,skipInvalid:i.
skipInvalid,maxDepth:i.maxDepth});return i.sortKeys&&Kt(r,i.sortKeys===!0?Ut:i.sortKeys,i.maxDepth),i.flowLevel>=0&&hi(r,(t,o)=>{if(!(o.depth<i.flowLevel))return(t.kind==="sequence"||t.kind==="mapping")&&
(t.style=R.FLOW),di}),i.transform(r),Bt(r,{...an(i,Object.keys(vn)),schema:i.schema})}var Be=null;function Yt(e){return"tagStart"in e&&e.tagStart!==Be?e.tagStart:"anchorStart"in e&&e.anchorStart!==Be?
e.anchorStart:"valueStart"in e&&e.valueStart!==Be?e.valueStart:"start"in e?e.start:0}function _i(e,n){return n.tagStart===Be?"":e.source.slice(n.tagStart,n.tagEnd)}function bi(e,n){return n.anchorStart===
Be?void 0:e.source.slice(n.anchorStart,n.anchorEnd)}function qt(e,n){const i=un(e.source,n),r=_i(e,n);let t,o=!1;return r!==""?(o=!0,t=r):n.style===g.PLAIN?t=e.schema.resolveImplicitScalarTag(i).tag.tagName:
t=e.schema.defaultScalarTag.tagName,{kind:"scalar",tag:t,tagged:o,style:n.style,anchor:bi(e,n),value:i}}function wi(e,n,i){const r=_i(e,n);let t,o=!1;return r===""?t=i:(t=r,o=!0),{tag:t,tagged:o,style:n.
style,anchor:bi(e,n)}}function xn(e,n){const i=e.frames[e.frames.length-1];i.kind==="document"?i.doc.contents=n:i.kind==="sequence"?i.node.items.push(n):i.key?(i.node.items.push({key:i.key,value:n}),i.
key=null):i.key=n}function zt(e,n){const i={source:n.source,schema:n.schema,eventIndex:0,position:0,frames:[],documents:[]};for(;i.eventIndex<e.length;){const r=e[i.eventIndex++];switch(i.position=Yt(
r),r.type){case I.DOCUMENT:{const t={contents:null,explicitStart:r.explicitStart,explicitEnd:r.explicitEnd,directives:r.directives};i.frames.push({kind:"document",doc:t});break}case I.SCALAR:xn(i,qt(i,
r));break;case I.SEQUENCE:{const{tag:t,tagged:o,style:l,anchor:a}=wi(i,r,"tag:yaml.org,2002:seq"),c={kind:"sequence",tag:t,tagged:o,style:l,anchor:a,items:[]};i.frames.push({kind:"sequence",node:c});break}case I.
MAPPING:{const{tag:t,tagged:o,style:l,anchor:a}=wi(i,r,"tag:yaml.org,2002:map"),c={kind:"mapping",tag:t,tagged:o,style:l,anchor:a,items:[]};i.frames.push({kind:"mapping",node:c,key:null});break}case I.
ALIAS:xn(i,{kind:"alias",anchor:i.source.slice(r.anchorStart,r.anchorEnd)});break;case I.POP:{const t=i.frames.pop();if(t.kind==="mapping"&&t.key)throw new Error("incomplete mapping pair in event stre\
am");t.kind==="document"?i.documents.push(t.doc):xn(i,t.node);break}}}return i.documents}var Xt=I.DOCUMENT,Jt=I.SEQUENCE,Zt=I.MAPPING,eo=I.SCALAR,no=I.ALIAS,io=I.POP,ro=g.PLAIN,to=g.SINGLE_QUOTED,oo=g.
DOUBLE_QUOTED,ao=g.LITERAL_BLOCK,lo=g.FOLDED_BLOCK,co=R.BLOCK,so=R.FLOW,fo=G.CLIP,uo=G.STRIP,po=G.KEEP})};
