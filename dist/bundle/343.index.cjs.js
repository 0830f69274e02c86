exports.id=343,exports.ids=[343],exports.modules={88230:((L,S,h)=>{var P=(D,d)=>()=>{try{return d||D((d={exports:{}}).exports,d),d.exports}catch(C){throw d=0,C}},j=P((D,d)=>{function C(a){return typeof a==
"string"?!["false","0","no","off",""].includes(a.toLowerCase()):!!a}function r(a=process.env){let f={};for(let E of["ENCODING","PATH","QUIET","DEBUG","OVERRIDE","FAST"]){let u=a[`DOTENV_${E}`]!=null?a[`\
DOTENV_${E}`]:a[`DOTENV_CONFIG_${E}`];u!=null&&(f[E.toLowerCase()]=E==="ENCODING"||E==="PATH"?u:C(u))}return f}d.exports={parseBoolean:C,optionsFromEnv:r}}),$=P((D,d)=>{var C=h(79896),r=h(16928),a=h(70857),
{URL:f,fileURLToPath:E}=h(87016),{parseBoolean:u,optionsFromEnv:N}=j(),U=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg,
R=new Uint8Array(256);for(let e=48;e<=57;e++)R[e]=1;for(let e=65;e<=90;e++)R[e]=1;for(let e=97;e<=122;e++)R[e]=1;R[45]=1,R[46]=1,R[95]=1;function W(e){let l={},o=e.toString();o=o.replace(/\r\n?/mg,`
`);let n;for(;(n=U.exec(o))!=null;){let t=n[1],s=n[2]||"";s=s.trim();let c=s[0];s=s.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"),c==='"'&&(s=s.replace(/\\n/g,`
`),s=s.replace(/\\r/g,"\r")),l[t]=s}return l}function I(e){return e<=32?e===32||e>=9&&e<=13:e>=160&&(e===160||e===5760||e>=8192&&e<=8202||e===8232||e===8233||e===8239||e===8287||e===12288||e===65279)}
function M(e){return e===10||e===8232||e===8233}function k(e){let l={},o=typeof e=="string"?e:e.toString();o.indexOf("\r")!==-1&&(o=o.replace(/\r\n?/g,`
`));let n=o.length,t=0;for(;t<n;){let s=o.charCodeAt(t);for(;t<n&&I(s);)t++,s=o.charCodeAt(t);if(t>=n)break;if(s===35){for(;t<n&&!M(o.charCodeAt(t));)t++;continue}let c=-1;if(s===101&&t+6<n&&o.charCodeAt(
t+1)===120&&o.charCodeAt(t+2)===112&&o.charCodeAt(t+3)===111&&o.charCodeAt(t+4)===114&&o.charCodeAt(t+5)===116){let v=o.charCodeAt(t+6);if(I(v)){let i=t+7;for(;i<n&&I(o.charCodeAt(i));)i++;R[o.charCodeAt(
i)]&&(c=t+6,t=i)}else s=o.charCodeAt(t)}let B=t,y=0;for(;t<n&&(y=o.charCodeAt(t),R[y]);)t++;if(t===B){for(;t<n&&!M(o.charCodeAt(t));)t++;continue}let b=o.slice(B,t),F=t;if(t>=n&&(y=0),I(y))do t++,y=t<
n?o.charCodeAt(t):0;while(I(y));if(y===61)t++;else if(y===58&&t===F&&t+1<n&&I(o.charCodeAt(t+1)))t+=2;else{for(t=c===-1?F:c;t<n&&!M(o.charCodeAt(t));)t++;continue}let O=t,p=t;for(;p<n&&I(o.charCodeAt(
p));)p++;let T=o.charCodeAt(p),A,G=!1;if(T===39||T===34||T===96){let v=o[p],i=o.indexOf(v,p+1),g=-1,x=-1;for(;i!==-1;){let K=o.charCodeAt(i-1)===92,m=i+1;for(;m<n&&!M(o.charCodeAt(m))&&I(o.charCodeAt(
m));)m++;if((m===n||M(o.charCodeAt(m))||o.charCodeAt(m)===35)&&(g=i,x=m),!K)break;i=o.indexOf(v,i+1)}if(g!==-1){if(A=o.slice(p+1,g),t=x,o.charCodeAt(t)===35)for(;t<n&&!M(o.charCodeAt(t));)t++;G=!0}}if(!G){
let v=o.indexOf(`
`,O);v===-1&&(v=n);let i;if(n<4096)i=o.indexOf("#",O),(i===-1||i>v)&&(i=v);else for(i=O;i<v&&o.charCodeAt(i)!==35;)i++;let g=O,x=i;for(;g<x&&I(o.charCodeAt(g));)g++;for(;x>g&&I(o.charCodeAt(x-1));)x--;
let K=o.charCodeAt(g);if(A=o.slice(g,x),A.includes("\u2028")||A.includes("\u2029")?A=A.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"):x-g>=2&&(K===39||K===34||K===96)&&o.charCodeAt(x-1)===K&&(A=o.slice(g+1,x-
1)),t=i,i<v)for(;t<n&&!M(o.charCodeAt(t));)t++}T===34&&(G||p<t)&&A.indexOf("\\")!==-1&&(A=A.replace(/\\n/g,`
`).replace(/\\r/g,"\r")),l[b]=A}return l}function H(e,l){return l&&u(l.fast)?k(e):W(e)}function V(e){console.log(`\u2506 ${e}`)}function J(e){console.error(`\u25C7 ${e}`)}function Y(e){return e[0]==="\
~"?r.join(a.homedir(),e.slice(1)):e}function Q(e={}){let l={...e};for(let o of Object.keys(l))l[o]===void 0&&delete l[o];return{...N(),...l}}function z(e){e=Q(e);let l=r.resolve(process.cwd(),".env"),
o="utf8",n=process.env;e&&e.processEnv!=null&&(n=e.processEnv);let t=u(e&&e.debug);e&&e.encoding?o=e.encoding:t&&V("no encoding is specified (UTF-8 is used by default)");let s=[l];if(e&&e.path)if(!Array.
isArray(e.path))s=[Y(e.path)];else{s=[];for(let O of e.path)s.push(Y(O))}let c,B={},y={fast:e.fast};for(let O of s)try{let p=w.parse(C.readFileSync(O,{encoding:o}),y);w.populate(B,p,e)}catch(p){t&&V(`\
failed to load ${O} ${p.message}`),c=p}let b=w.populate(n,B,e),F=u(Object.prototype.hasOwnProperty.call(e,"quiet")?e.quiet:N(n).quiet);if(t||!F){let O=Object.keys(b).length,p=[];for(let T of s)try{let A=r.
relative(process.cwd(),T instanceof f?E(T):T);p.push(A)}catch(A){t&&V(`failed to load ${T} ${A.message}`),c=A}J(`injected env (${O}) from ${p.join(",")}`)}return c?{parsed:B,error:c}:{parsed:B}}function Z(e){
return w.configDotenv(e)}function X(e,l,o={}){let n=u(o&&o.debug),t=u(o&&o.override),s={};if(e===null||typeof e!="object"||l===null||typeof l!="object"){let c=new Error("OBJECT_REQUIRED: Please check \
the processEnv argument being passed to populate");throw c.code="OBJECT_REQUIRED",c}for(let c of Object.keys(l))Object.prototype.hasOwnProperty.call(e,c)?(t===!0&&(e[c]=l[c],s[c]=l[c]),n&&V(t===!0?`"${c}\
" is already defined and WAS overwritten`:`"${c}" is already defined and was NOT overwritten`)):(e[c]=l[c],s[c]=l[c]);return s}var w={configDotenv:z,config:Z,parse:H,populate:X};d.exports.configDotenv=
w.configDotenv,d.exports.config=w.config,d.exports.parse=w.parse,d.exports.populate=w.populate,d.exports=w}),_=$();L.exports=_,L.exports.config=_.config,L.exports.configDotenv=_.configDotenv,L.exports.
parse=_.parse,L.exports.populate=_.populate}),57988:((L,S,h)=>{"use strict";h.d(S,{Bj:()=>C,i7:()=>D,oS:()=>d,wy:()=>_});var P=h(13856);const j=/\$\$\{|\$\{(?:env:)?([A-Za-z_]\w*)(?::-((?:[^{}]|\{\{[^{}]*\}\}|\{[^{}]*\})*))?\}/g;
function $(r,a,f){return r.replace(j,(E,u,N)=>{if(u===void 0)return"${";const U=typeof a[u]=="string"?a[u]:void 0;return!U&&N!==void 0?$(N,a,f):(U!==void 0?f.passed[u]=U:f.unset.includes(u)||f.unset.push(
u),U??E)})}function _(r,a){const f={passed:{},unset:[]};return{text:$(r,a,f),...f}}function D(r,a){const f={passed:{},unset:[]};return{spec:d(r,E=>$(E,a,f)),...f}}function d(r,a){const{name:f,...E}=r;
return{...r,...(0,P.to)(E,a)}}function C(r){return/\$\{[^}]*\}?/.exec(r.replace(j,""))?.[0]}}),6985:((L,S,h)=>{"use strict";h.d(S,{A8:()=>_,LE:()=>d,MD:()=>D,v:()=>C});var P=h(73024),j=h(76760),$=h(88230);
const _={anthropic:["ANTHROPIC_API_KEY"],openai:["OPENAI_API_KEY"],google:["GOOGLE_GENERATIVE_AI_API_KEY","GEMINI_API_KEY"],ollama:["OLLAMA_API_KEY"],llm_judge:["LLM_JUDGE_API_KEY"]},D=Object.values(_).
flat();function d(r,a){const f=(0,j.join)(r,".env");return(0,P.statSync)(f,{throwIfNoEntry:!1})?.isFile()?{...(0,$.parse)(new TextDecoder().decode((0,P.readFileSync)(f))),...a}:a}function C(r,a){return a.
map(f=>r[f]?.trim()).find(Boolean)}}),35894:((L,S,h)=>{"use strict";h.d(S,{m:()=>j});var P=h(62791);async function j($){const _=await Promise.allSettled($),D=_.flatMap(r=>r.status==="fulfilled"?[r.value]:
[]),d=D.some(({passed:r})=>!r),C=_.filter(r=>r.status==="rejected").find(({reason:r})=>!(d&&r instanceof P.Wz));if(C)throw C.reason;return D}})};
