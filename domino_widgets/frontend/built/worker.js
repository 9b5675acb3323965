function u(e){let s=atob(e),o=new Uint8Array(s.length);for(let n=0;n<s.length;n++)o[n]=s.charCodeAt(n);return o}var f="https://runtime.invalid/",w=new Uint8Array([0,97,115,109,1,0,0,0]),b=`
import sys
shelved, current = {}, None
def switch(folder):
    global current
    if folder == current:
        return
    ours = [name for name in sys.modules if name.partition(".")[0] == "domino_widgets"]
    shelved[current] = {name: sys.modules.pop(name) for name in ours}
    sys.modules.update(shelved.get(folder, {}))
    sys.path[:] = [folder, *(each for each in sys.path if each != current)]
    current = folder
switch
`,l,m,i=new Map,h=Promise.resolve();function y(e){let s="text/javascript";return import(URL.createObjectURL(new Blob([e],{type:s}))).catch(()=>import(`data:${s},${encodeURIComponent(e)}`))}function g(){let e=[y("export {}"),WebAssembly.compile(w)];return Promise.all(e).then(Boolean,()=>!1)}async function x(e){self.fetch=async a=>{let c=`${a}`.slice(f.length),d=c.endsWith(".wasm")?"application/wasm":"application/octet-stream";return new Response(e[c],{headers:{"Content-Type":d}})};let s=a=>y(new TextDecoder().decode(e[a])),[{loadPyodide:o},n]=await Promise.all(["pyodide.mjs","pyodide.asm.mjs"].map(s));l=await o({indexURL:f,createPyodideModule:n.default}),m=l.runPython(b)}function v(e){let s=i.get(e)??`/engine${i.size}`;return i.has(e)||l.unpackArchive(u(e),"zip",{extractDir:s}),i.set(e,s),s}function T(e){let s,o,n="",a=()=>{},c=Promise.resolve(),d={isAllowed:g,async needsFiles(){let t=h,r=new Promise(p=>{a=()=>p(c.catch(()=>{}))});return h=t.then(()=>r),await t,!l},start(t){return c=x(t),c},load({engine:t,module:r}){a(),n=v(t),m(n),s=l.pyimport(r)},leave(){a(),e.close()},rehearse:({setup:t,language:r})=>s.rehearse(t,r),open(t){o=s.Hosted(t)},speak(t){o.language=t},handle:t=>o.handle(t),respond:t=>o.handle(t,r=>e.postMessage({early:r})),reply:()=>o.reply()};e.onmessage=async({data:{job:t,given:r}})=>{try{n&&m(n),e.postMessage({result:await d[t](r)})}catch(p){e.postMessage({cause:`${p}`.trim().split(`
`).at(-1)})}}}self.onmessage=({ports:[e]})=>T(e);
