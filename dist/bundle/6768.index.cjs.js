exports.id=6768,exports.ids=[6768],exports.modules={88230:(($,F,p)=>{var R=(y,h)=>()=>{try{return h||y((h={exports:{}}).exports,h),h.exports}catch(O){throw h=0,O}},N=R((y,h)=>{function O(l){return typeof l==
"string"?!["false","0","no","off",""].includes(l.toLowerCase()):!!l}function E(l=process.env){let u={};for(let A of["ENCODING","PATH","QUIET","DEBUG","OVERRIDE","FAST"]){let a=l[`DOTENV_${A}`]!=null?l[`\
DOTENV_${A}`]:l[`DOTENV_CONFIG_${A}`];a!=null&&(u[A.toLowerCase()]=A==="ENCODING"||A==="PATH"?a:O(a))}return u}h.exports={parseBoolean:O,optionsFromEnv:E}}),P=R((y,h)=>{var O=p(79896),E=p(16928),l=p(70857),
{URL:u,fileURLToPath:A}=p(87016),{parseBoolean:a,optionsFromEnv:B}=N(),j=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg,
m=new Uint8Array(256);for(let e=48;e<=57;e++)m[e]=1;for(let e=65;e<=90;e++)m[e]=1;for(let e=97;e<=122;e++)m[e]=1;m[45]=1,m[46]=1,m[95]=1;function W(e){let o={},t=e.toString();t=t.replace(/\r\n?/mg,`
`);let r;for(;(r=j.exec(t))!=null;){let n=r[1],c=r[2]||"";c=c.trim();let s=c[0];c=c.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"),s==='"'&&(c=c.replace(/\\n/g,`
`),c=c.replace(/\\r/g,"\r")),o[n]=c}return o}function x(e){return e<=32?e===32||e>=9&&e<=13:e>=160&&(e===160||e===5760||e>=8192&&e<=8202||e===8232||e===8233||e===8239||e===8287||e===12288||e===65279)}
function L(e){return e===10||e===8232||e===8233}function Y(e){let o={},t=typeof e=="string"?e:e.toString();t.indexOf("\r")!==-1&&(t=t.replace(/\r\n?/g,`
`));let r=t.length,n=0;for(;n<r;){let c=t.charCodeAt(n);for(;n<r&&x(c);)n++,c=t.charCodeAt(n);if(n>=r)break;if(c===35){for(;n<r&&!L(t.charCodeAt(n));)n++;continue}let s=-1;if(c===101&&n+6<r&&t.charCodeAt(
n+1)===120&&t.charCodeAt(n+2)===112&&t.charCodeAt(n+3)===111&&t.charCodeAt(n+4)===114&&t.charCodeAt(n+5)===116){let M=t.charCodeAt(n+6);if(x(M)){let d=n+7;for(;d<r&&x(t.charCodeAt(d));)d++;m[t.charCodeAt(
d)]&&(s=n+6,n=d)}else c=t.charCodeAt(n)}let v=n,C=0;for(;n<r&&(C=t.charCodeAt(n),m[C]);)n++;if(n===v){for(;n<r&&!L(t.charCodeAt(n));)n++;continue}let U=t.slice(v,n),w=n;if(n>=r&&(C=0),x(C))do n++,C=n<
r?t.charCodeAt(n):0;while(x(C));if(C===61)n++;else if(C===58&&n===w&&n+1<r&&x(t.charCodeAt(n+1)))n+=2;else{for(n=s===-1?w:s;n<r&&!L(t.charCodeAt(n));)n++;continue}let S=n,f=n;for(;f<r&&x(t.charCodeAt(
f));)f++;let _=t.charCodeAt(f),g,Z=!1;if(_===39||_===34||_===96){let M=t[f],d=t.indexOf(M,f+1),I=-1,T=-1;for(;d!==-1;){let G=t.charCodeAt(d-1)===92,K=d+1;for(;K<r&&!L(t.charCodeAt(K))&&x(t.charCodeAt(
K));)K++;if((K===r||L(t.charCodeAt(K))||t.charCodeAt(K)===35)&&(I=d,T=K),!G)break;d=t.indexOf(M,d+1)}if(I!==-1){if(g=t.slice(f+1,I),n=T,t.charCodeAt(n)===35)for(;n<r&&!L(t.charCodeAt(n));)n++;Z=!0}}if(!Z){
let M=t.indexOf(`
`,S);M===-1&&(M=r);let d;if(r<4096)d=t.indexOf("#",S),(d===-1||d>M)&&(d=M);else for(d=S;d<M&&t.charCodeAt(d)!==35;)d++;let I=S,T=d;for(;I<T&&x(t.charCodeAt(I));)I++;for(;T>I&&x(t.charCodeAt(T-1));)T--;
let G=t.charCodeAt(I);if(g=t.slice(I,T),g.includes("\u2028")||g.includes("\u2029")?g=g.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"):T-I>=2&&(G===39||G===34||G===96)&&t.charCodeAt(T-1)===G&&(g=t.slice(I+1,T-
1)),n=d,d<M)for(;n<r&&!L(t.charCodeAt(n));)n++}_===34&&(Z||f<n)&&g.indexOf("\\")!==-1&&(g=g.replace(/\\n/g,`
`).replace(/\\r/g,"\r")),o[U]=g}return o}function J(e,o){return o&&a(o.fast)?Y(e):W(e)}function b(e){console.log(`\u2506 ${e}`)}function X(e){console.error(`\u25C7 ${e}`)}function H(e){return e[0]==="\
~"?E.join(l.homedir(),e.slice(1)):e}function V(e={}){let o={...e};for(let t of Object.keys(o))o[t]===void 0&&delete o[t];return{...B(),...o}}function Q(e){e=V(e);let o=E.resolve(process.cwd(),".env"),
t="utf8",r=process.env;e&&e.processEnv!=null&&(r=e.processEnv);let n=a(e&&e.debug);e&&e.encoding?t=e.encoding:n&&b("no encoding is specified (UTF-8 is used by default)");let c=[o];if(e&&e.path)if(!Array.
isArray(e.path))c=[H(e.path)];else{c=[];for(let S of e.path)c.push(H(S))}let s,v={},C={fast:e.fast};for(let S of c)try{let f=i.parse(O.readFileSync(S,{encoding:t}),C);i.populate(v,f,e)}catch(f){n&&b(`\
failed to load ${S} ${f.message}`),s=f}let U=i.populate(r,v,e),w=a(Object.prototype.hasOwnProperty.call(e,"quiet")?e.quiet:B(r).quiet);if(n||!w){let S=Object.keys(U).length,f=[];for(let _ of c)try{let g=E.
relative(process.cwd(),_ instanceof u?A(_):_);f.push(g)}catch(g){n&&b(`failed to load ${_} ${g.message}`),s=g}X(`injected env (${S}) from ${f.join(",")}`)}return s?{parsed:v,error:s}:{parsed:v}}function z(e){
return i.configDotenv(e)}function k(e,o,t={}){let r=a(t&&t.debug),n=a(t&&t.override),c={};if(e===null||typeof e!="object"||o===null||typeof o!="object"){let s=new Error("OBJECT_REQUIRED: Please check \
the processEnv argument being passed to populate");throw s.code="OBJECT_REQUIRED",s}for(let s of Object.keys(o))Object.prototype.hasOwnProperty.call(e,s)?(n===!0&&(e[s]=o[s],c[s]=o[s]),r&&b(n===!0?`"${s}\
" is already defined and WAS overwritten`:`"${s}" is already defined and was NOT overwritten`)):(e[s]=o[s],c[s]=o[s]);return c}var i={configDotenv:Q,config:z,parse:J,populate:k};h.exports.configDotenv=
i.configDotenv,h.exports.config=i.config,h.exports.parse=i.parse,h.exports.populate=i.populate,h.exports=i}),D=P();$.exports=D,$.exports.config=D.config,$.exports.configDotenv=D.configDotenv,$.exports.
parse=D.parse,$.exports.populate=D.populate}),36558:(($,F,p)=>{"use strict";p.d(F,{A8:()=>h,LE:()=>E,MD:()=>O,v:()=>l});var R=p(73024),N=p(76760),P=p(88230),D=p(78552),y=p(86344);const h={anthropic:["\
ANTHROPIC_API_KEY"],openai:["OPENAI_API_KEY"],google:["GOOGLE_GENERATIVE_AI_API_KEY","GEMINI_API_KEY"],ollama:["OLLAMA_API_KEY"],llm_judge:["LLM_JUDGE_API_KEY"]},O=Object.values(h).flat();function E(u,A){
const a=(0,N.join)(u,".env");if(!(0,R.statSync)(a,{throwIfNoEntry:!1})?.isFile())return A;const B=(0,R.readFileSync)(a);if(!(0,y.KH)(B))throw new D.$8([{file:".env",message:"The file is not UTF-8. Sav\
e it as UTF-8."}]);return{...(0,P.parse)(new TextDecoder().decode(B)),...A}}function l(u,A){return A.map(a=>u[a]?.trim()).find(Boolean)}}),21523:(($,F,p)=>{"use strict";p.d(F,{l:()=>z});var R=p(28139),
N=p(59553),P=p(67637),D=p(54090);const y={n:`
`,r:"\r",t:"	",b:"\b",f:"\f"},h={amp:"&",lt:"<",gt:">",quot:'"',apos:"'"},O=(i,e)=>String.fromCodePoint(Math.min(Number.parseInt(i,e),1114111)),l=[{sign:"\\",pattern:/\\(?:u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|[0-3][0-7]{2}|[nrtbf_\W])/g,
decode(i){const e=i.slice(1);return e.length===1?y[e]??e:/^\d/.test(e)?O(e,8):O(e.replace(/^.\{?/,""),16)}},{sign:"%",pattern:/%[\da-f]{2}/gi,decode:i=>O(i.slice(1),16)},{sign:"&",pattern:/&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|amp|lt|gt|quot|apos);/g,
decode:i=>h[i.slice(1,-1)]??(/x/i.test(i)?O(i.slice(3),16):O(i.slice(2),10))},{sign:"'",pattern:/''/g,decode:()=>"'"},{sign:'"',pattern:/""/g,decode:()=>'"'},{sign:`
`,pattern:/\r?\n(?<=(?<![\w+/])[\w+/]{60,76}\r?\n)/g,decode:()=>""}],u=3,A="\\%&#;{}",a=/eyJ[\w+/-]+=*|Basic [\w+/]+=*/g,B=4096,j=16,m=4,W=12,x=18;function L(i,e){const o=i.charCodeAt(e)^i.charCodeAt(
e+1)<<8^i.charCodeAt(e+2)<<16;return Math.imul(o^i.charCodeAt(e+3)<<24,2654435761)>>>32-x}function Y(i){const e=[...i].reduce((t,{length:r})=>Math.min(t,r-m+1),W),o={stride:e,isKnown:new Uint8Array(2**
x),places:new Map};for(const t of i)for(let r=0;r<e;r++){const n=L(t,r);o.isKnown[n]=1;const c=(0,D.ph)(o.places,n,()=>new Map);(0,D.ph)(c,r,()=>new Set).add(t.length)}return o}class J{needles=new Set;index;alphabet=new Set(
["",...A]);add(e){for(const o of X(e.trim()).filter(({length:t})=>t>=m)){this.needles.add(o);for(const t of[...o,...o.split("")])this.alphabet.add(t)}this.index=void 0}find(e,o=u){if(this.needles.size===
0)return[];const t=[this.findPlain(e)];return o>0&&(t.push(...l.map(r=>this.findDecoded(e,r,o-1))),o>=u-1&&t.push(this.findInBase64(e))),t.flat()}findPlain(e){this.index??=Y(this.needles);const{stride:o,
isKnown:t,places:r}=this.index,n=[];for(let c=0;c+m<=e.length;c+=o){const s=L(e,c);if(t[s]!==0)for(const[v,C]of r.get(s)??[])for(const U of C){const[w,S]=[c-v,c-v+U];w>=0&&S<=e.length&&this.needles.has(
e.slice(w,S))&&n.push([w,S])}}return n}findDecoded(e,{sign:o,pattern:t,decode:r},n){if(!e.includes(o))return[];const c=[],[s,v]=[[0],[0]];let[C,U]=[0,0];for(const{0:f,index:_}of e.matchAll(t)){const g=r(
f);this.alphabet.has(g)&&(c.push(e.slice(C,_)+g),U+=_-C+g.length,C=_+f.length,s.push(U),v.push(C))}if(c.length===0)return[];const w=f=>{const _=b(s,f);return v[_]+f-s[_]};return this.find(c.join("")+e.
slice(C),n).map(([f,_])=>[w(f),w(_)])}findInBase64(e){const o=[];for(const{0:t,index:r}of e.matchAll(a)){const n=t.replace("Basic ",""),c=r+t.length;n.length>B||this.find(Buffer.from(n,"base64").toString(),
1).length>0&&o.push([c-n.length,c])}return o}}function b(i,e){let[o,t]=[0,i.length-1];for(;o<t;){const r=Math.ceil((o+t)/2);i[r]<=e?o=r:t=r-1}return o}function X(i){const e=[i,...l.slice(0,2).map(({pattern:o,
decode:t})=>i.replace(o,t).trim())];return[...new Set(e)].flatMap(o=>{const t=Buffer.from(o),r=[o,t.toString("latin1")].flatMap(s=>[s,s.replaceAll(" ","+")]),n=o.split(`
`).map(s=>s.trim()),c=t.toString("hex");return[...r,...n.filter(({length:s})=>s>=j),c,c.toUpperCase(),...H(t)]})}function H(i){return["base64","base64url"].flatMap(e=>[i.toString(e),...[0,1,2].map(o=>Buffer.
concat([Buffer.alloc(o),i]).toString(e).slice(Math.ceil(o*4/3),Math.floor((o+i.length)*4/3)))])}var V=p(65328);const Q=new RegExp(`^${P.gd}$`);function z(i,e=[]){const o=[...new Set([...(0,V.o0)(i),...e])],
t=new J;for(const s of o)t.add(s);const r=o.filter(s=>Q.test(s)),n=Object.keys(i).filter(s=>r.some(v=>i[s]?.includes(v))),c=s=>(0,V.wj)(k(s,t.find(s)));return{text:c,value:s=>(0,N.to)(s,c),learn:s=>t.
add(s),hiddenWords:()=>n.length>0?(0,R.s)(n.sort().join()).slice(0,8):void 0}}function k(i,e){let o="",t=0;for(const[r,n]of e.sort(([c],[s])=>c-s))r>=t&&(o+=i.slice(t,r)+P.RG),t=Math.max(t,n);return o+
i.slice(t)}}),51917:(($,F,p)=>{"use strict";p.d(F,{Bj:()=>O,i7:()=>y,oS:()=>h,wy:()=>D});var R=p(59553);const N=/\$\$\{|\$\{(?:env:)?([A-Za-z_]\w*)(?::-((?:[^{}]|\{\{[^{}]*\}\}|\{[^{}]*\})*))?\}/g;function P(E,l,u){
return E.replace(N,(A,a,B)=>{if(a===void 0)return"${";const j=typeof l[a]=="string"?l[a]:void 0;return!j&&B!==void 0?P(B,l,u):(j!==void 0?u.passed[a]=j:u.unset.includes(a)||u.unset.push(a),j??A)})}function D(E,l){
const u={passed:{},unset:[]};return{text:P(E,l,u),...u}}function y(E,l){const u={passed:{},unset:[]};return{spec:h(E,A=>P(A,l,u)),...u}}function h(E,l){const{name:u,upstream:A,...a}=E;return{...E,...(0,R.
to)(a,l)}}function O(E){return/\$\{[^}]*\}?/.exec(E.replace(N,""))?.[0]}})};
